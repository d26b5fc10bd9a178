interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"content":"You narrate a
      science-fiction story. It follows a hard-up crew whose starship believes that
      it is a god.\nYou are told what has just happened. Add two short sentences of
      what is seen and heard right after it, in the present tense. Use plain, literal
      words. Stay with that moment, its people and its things, and ignore background
      that doesn''t bear on it. Never change the result, never mention dice or numbers,
      and never speak or decide for the crew.","role":"system"},{"content":"Yara (she),
      the ship''s talker. Yara is very tall.\nSetting: On mining stations everything
      is furred with red dust.\nThe Locked Gate. A foreman has shut the ore dock.\nNow:
      Yara makes her case, and the foreman says no.\nIn short: Yara tried to persuade
      the foreman, but failed.\nShow the sad aftermath.","role":"user"},{"content":"The
      foreman pulls a steel shutter down over the gate. Yara''s petition lies in the
      red dust, with a bootprint on it.","role":"assistant"},{"content":"Bo (he),
      the engineer. Bo hums all day.\nSetting: Dead ships drift for years, white with
      frost.\nThe Cold Hulk. The reactor has died.\nNow: Bo bridges the last fuse,
      and the reactor wakes.\nIn short: Bo tried to restart the reactor, and succeeded.\nShow
      the happy aftermath.","role":"user"},{"content":"Lights come on down the length
      of the hulk. Frost melts off the reactor and drips on Bo''s boots.","role":"assistant"},{"content":"Pell
      (they), the pilot.\nThe Patrol. Two gunboats are closing in.\nNow: Pell gets
      clean away, at the price of a wing.\nIn short: Pell tried to outfly the patrol,
      and succeeded, but the ship was damaged.\nShow the happy aftermath, hard won.","role":"user"},{"content":"Two
      green dots slide off the edge of the radar. A thin line of smoke trails from
      the torn wing.","role":"assistant"},{"content":"Ines (she), the purser.\nThe
      Auction. A dealer is selling the only spare pump.\nNow: Ines gets the pump,
      and pays double.\nIn short: Ines tried to outbid the dealer''s friend, and succeeded,
      but it cost the crew money.\nShow the happy aftermath, hard won.","role":"user"},{"content":"The
      pump rolls up the ramp on a porter''s barrow, still in its straw. One copper
      coin is left in the purse.","role":"assistant"},{"content":"Idris Vale (he),
      the ship''s pilot.\nSetting: Guild docks smell of hot solder and incense, and
      dockhands leave oranges at every airlock.\nThe Cordon. An inspector counts every
      crate.\nNow: Idris gives his best speech, and the inspector turns him away.\nIn
      short: Idris tried to talk his way through, but failed.\nShow the sad aftermath.","role":"user"}],"max_tokens":90,"temperature":0.4,"top_p":0.9,"stream_options":{"include_usage":true}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Id"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ris"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hangs"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" walks"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" away"}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798922477,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" inspector"}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eyes"}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798922478,"id":"chatcmpl-7BZK0EolwX8JoXM92RZMEBBvc6cZDzrl","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":640,"total_tokens":657,"prompt_tokens_details":{"cached_tokens":4}},"timings":{"cache_n":4,"prompt_n":636,"prompt_ms":8459.245,"prompt_per_token_ms":13.300699685534592,"prompt_per_second":75.18401464906147,"predicted_n":17,"predicted_ms":999.321,"predicted_per_token_ms":62.4575625,"predicted_per_second":16.010871381668153}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"content":"You invent things
      for a science-fiction game. Invent a job that is offered to a starship''s crew.
      Give the patron a strange, personal reason for it.\nKeep the name that you are
      given, and build on every note. Be concrete and surprising. No dice, numbers
      or game rules.\nReply with one JSON object:\n\"text\": two sentences that describe
      it","role":"system"},{"content":"Name: The Bell at Tern Station\nPatron: Ada
      Marrow, a retired warlord\nWants the crew to: fetch the bell\nWhere: Tern Station","role":"user"},{"content":"{\"text\":
      \"Ada Marrow wants a bronze bell fetched from Tern Station. She melted down
      her own cannon to make it, and can''t sleep without its note.\", \"catch\":
      \"It is the station''s only fire alarm.\"}","role":"assistant"},{"content":"Name:
      The Witness at Low Harbour\nPatron: Jun Okoro, a Guild auditor\nWants the crew
      to: hide the witness\nWhere: Low Harbour","role":"user"},{"content":"{\"text\":
      \"A parrot at Low Harbour has overheard the Guild''s real accounts. Jun Okoro
      will pay to keep it alive until the trial.\", \"catch\": \"The bird repeats
      everything to strangers.\"}","role":"assistant"},{"content":"Setting: Guild
      docks smell of hot solder and incense, and dockhands leave oranges at every
      airlock.\nName: The Salt Bride\nPatron: a retired warlord\nTask: fetch a stolen
      bell","role":"user"}],"max_tokens":72,"temperature":0.8,"top_p":0.9,"stream_options":{"include_usage":true},"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"type":"object","properties":{"text":{"type":"string","description":"two
      sentences that describe it","maxLength":220}},"required":["text"],"additionalProperties":false}}}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" retired"}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" war"}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"lord"}}],"created":1798922478,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wants"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stolen"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" salt"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bride"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" back"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" A"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" silver"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bell"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" taken"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" raid"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798922479,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" plans"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" return"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" salt"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trade"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" guild"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" exchange"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" peace"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" between"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798922480,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" families"}}],"created":1798922481,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798922481,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798922481,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798922481,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798922481,"id":"chatcmpl-CR9N2y145BFlVYktz7xyBzkCrK5lZKNZ","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":46,"prompt_tokens":320,"total_tokens":366,"prompt_tokens_details":{"cached_tokens":319}},"timings":{"cache_n":319,"prompt_n":1,"prompt_ms":56.737,"prompt_per_token_ms":56.737,"prompt_per_second":17.625182861272187,"predicted_n":46,"predicted_ms":2634.937,"predicted_per_token_ms":58.55415555555555,"predicted_per_second":17.078207182942137}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
