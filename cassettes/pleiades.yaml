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
      over the charts.","role":"assistant"},{"content":"Setting: Guild docks smell
      of hot solder and incense, and dockhands leave oranges at every airlock.\nThe
      Cordon. An inspector counts every crate.\nIdris Vale (he), the ship''s pilot.\nNow:
      Idris tried to talk his way through, but failed. Idris gives his best speech,
      and the inspector turns him away.\nShow the sad aftermath.","role":"user"}],"max_tokens":90,"temperature":0.4,"top_p":0.9,"stream_options":{"include_usage":true}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798915635,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798915635,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" red"}}],"created":1798915635,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798915635,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"p"}}],"created":1798915635,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ainted"}}],"created":1798915636,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cr"}}],"created":1798915636,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ate"}}],"created":1798915636,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798915636,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"}}],"created":1798915636,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798915636,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798915636,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" air"}}],"created":1798915637,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"lock"}}],"created":1798915637,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915637,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798915637,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Id"}}],"created":1798915637,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ris"}}],"created":1798915637,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798915637,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"eps"}}],"created":1798915638,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798915638,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798915638,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" metal"}}],"created":1798915638,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" floor"}}],"created":1798915638,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915638,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798915639,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798915639,"id":"chatcmpl-ZYDdkLqsO2ZJZy3EMChpbGSLmSypjvfk","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":527,"total_tokens":552,"prompt_tokens_details":{"cached_tokens":440}},"timings":{"cache_n":440,"prompt_n":87,"prompt_ms":3632.033,"prompt_per_token_ms":41.74750574712643,"prompt_per_second":23.95352685396856,"predicted_n":25,"predicted_ms":3530.889,"predicted_per_token_ms":147.120375,"predicted_per_second":6.797155050753507}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Salt"}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Br"}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ide"}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915647,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ghost"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" crew"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ed"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" by"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" women"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ste"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"als"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bells"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" every"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" station"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798915648,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" planet"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" They"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" want"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" them"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" back"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798915649,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" only"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hope"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bell"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" returned"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" intact"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" last"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" chance"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798915650,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" peace"}}],"created":1798915651,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\""}}],"created":1798915651,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798915651,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798915651,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798915651,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798915651,"id":"chatcmpl-2N6Eu80RjRXWLFme82O87blzhG6w2R5p","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":63,"prompt_tokens":320,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":319}},"timings":{"cache_n":319,"prompt_n":1,"prompt_ms":73.284,"prompt_per_token_ms":73.284,"prompt_per_second":13.645543365536815,"predicted_n":63,"predicted_ms":4167.884,"predicted_per_token_ms":67.22393548387097,"predicted_per_second":14.875653928948118}}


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
