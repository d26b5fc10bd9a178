interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"content":"You narrate a
      science-fiction story. It follows a hard-up crew whose starship believes that
      it is a god.\nYou are told what has just happened. Add two short sentences of
      what is seen and heard right after it, in the present tense. Stay with that
      moment and its place, and ignore background that doesn''t bear on it. Never
      change the result, never mention dice or numbers, and never speak or decide
      for the crew.","role":"system"},{"content":"Bo (he), the engineer. Bo collects
      spoons.\nYara (she), the ship''s talker. Yara wears a fur hat.\nSetting: On
      mining stations everything is furred with red dust, and monks tend the air pumps.\nNow:
      Yara tried to persuade the foreman, but failed. Yara makes her case, and the
      foreman says no.\nShow the sad aftermath.","role":"user"},{"content":"A steel
      shutter rattles down. Her petition lies in the red dust, wearing a bootprint.","role":"assistant"},{"content":"Pell
      (they), the pilot. Pell keeps a pet eel.\nSetting: Warlords tax every jump gate.\nThe
      Cold Hulk. The reactor has died.\nNow: Bo tried to restart the reactor, and
      succeeded. Bo bridges the last fuse, and the reactor wakes.\nShow the happy
      aftermath.","role":"user"},{"content":"Warm air thumps from the vents. An old
      stoker weeps and kisses the spanner.","role":"assistant"},{"content":"Now: Pell
      gets clean away, but the loot goes in the canal.\nShow the price of winning.","role":"user"},{"content":"Whistles
      fade behind the barges. One silver spoon winks up through the green water, sinking.","role":"assistant"},{"content":"Now:
      Ines tried to outfly the patrol, but failed. Ines dives for the rocks, and the
      patrol is there first.\nShow the sad aftermath.","role":"user"},{"content":"Searchlights
      bleach the cockpit white. A grapple clangs against the hull, and cold tea slops
      over the charts.","role":"assistant"},{"content":"Idris Vale (he), the ship''s
      pilot.\nSetting: Guild docks smell of hot solder and incense, and dockhands
      leave oranges at every airlock.\nThe Cordon. An inspector counts every crate.\nNow:
      Idris tried to talk his way through, but failed. Idris gives his best speech,
      and the inspector turns him away.\nShow the sad aftermath.","role":"user"}],"max_tokens":90,"temperature":0.4,"top_p":0.9,"stream_options":{"include_usage":true}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798912422,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798912422,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" blue"}}],"created":1798912422,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798912422,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"and"}}],"created":1798912422,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798912422,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"white"}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" flag"}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" flaps"}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wind"}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" A"}}],"created":1798912423,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cr"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ate"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rot"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Id"}}],"created":1798912424,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ris"}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"eps"}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cargo"}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bay"}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912425,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798912426,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798912426,"id":"chatcmpl-ssMxvVrAhvnAOEt6S1YVzipOGX3hJQPy","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":527,"total_tokens":558,"prompt_tokens_details":{"cached_tokens":440}},"timings":{"cache_n":440,"prompt_n":87,"prompt_ms":2436.506,"prompt_per_token_ms":28.00581609195402,"prompt_per_second":35.70686877028007,"predicted_n":31,"predicted_ms":3504.153,"predicted_per_token_ms":116.8051,"predicted_per_second":8.561270013038815}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" salt"}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bride"}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798912433,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stolen"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" docks"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Low"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Harbour"}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912434,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" A"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" retired"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" war"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"lord"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wants"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" back"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798912435,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" she"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sell"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" salt"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" instead"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" if"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798912436,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" can"}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" back"}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" her"}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798912437,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" salt"}}],"created":1798912438,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798912438,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mixed"}}],"created":1798912438,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798912438,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798912438,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" salt"}}],"created":1798912438,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798912438,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sea"}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" if"}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798912439,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798912440,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798912440,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798912440,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798912440,"id":"chatcmpl-oxhN9dJ3GItGT3KBXVadAfFjNTc4dXGb","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":63,"prompt_tokens":320,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":4}},"timings":{"cache_n":4,"prompt_n":316,"prompt_ms":6997.235,"prompt_per_token_ms":22.143148734177213,"prompt_per_second":45.16069561762611,"predicted_n":63,"predicted_ms":7354.333,"predicted_per_token_ms":118.61827419354839,"predicted_per_second":8.430404225644935}}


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
