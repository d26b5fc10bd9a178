interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"content":"You narrate a
      science-fiction story. It is the shared past of a starship''s crew, told as
      it happens.\nYou are told what has just happened. Add two short sentences of
      what is seen and heard right after it, in the present tense. Stay with that
      moment and its place, and ignore background that doesn''t bear on it. Never
      change the result, never mention dice or numbers, and never speak or decide
      for the crew.","role":"system"},{"content":"Bo (he), the engineer. Bo collects
      spoons.\nYara (she), the fixer. Yara wears a fur hat.\nSetting: On mining stations
      everything is furred with red dust, and monks tend the air pumps.\nNow: A foreman
      runs off with a whole year''s pay.\nShow the sad aftermath.","role":"user"},{"content":"The
      safe door creaks in the draught. Inside, a clean square shows in the red dust.","role":"assistant"},{"content":"Pell
      (they), the pilot. Pell keeps a pet eel.\nSetting: Warlords tax every jump gate.\nNow:
      Bo hauls a reactor out of a wreck, and it works.\nShow the happy aftermath.","role":"user"},{"content":"Warm
      air thumps from the vents. Frost slides off the bunks for the first time in
      months.","role":"assistant"},{"content":"Now: Pell gets away with the medicine,
      but the Baron sees who took it.\nShow the price of winning.","role":"user"},{"content":"Glass
      phials clink in the hold. On every dock wall, paste is drying on a new poster.","role":"assistant"},{"content":"Now:
      Ines comes aboard with one bag and no references.\nShow the scene.","role":"user"},{"content":"Rain
      drips from her borrowed coat. Someone kicks a crate towards the galley table,
      by way of a chair.","role":"assistant"},{"content":"Setting: Every ship has
      had other owners, and each left something behind a panel.\nOsei Brandt (he),
      a cook with debts.\nNow: Osei played for a ship, and won it. Osei wins the ship
      at cards.\nShow the happy aftermath.","role":"user"}],"max_tokens":90,"temperature":0.4,"top_p":0.9,"stream_options":{"include_usage":true}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798912450,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798912450,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798912450,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eyes"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" light"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" as"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" he"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" panel"}}],"created":1798912451,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ship"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cargo"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" holds"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" full"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" food"}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912452,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798912453,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798912453,"id":"chatcmpl-JdKAoR90hlgFbe3mRpmSQcJAKLb9ROKt","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":464,"total_tokens":488,"prompt_tokens_details":{"cached_tokens":4}},"timings":{"cache_n":4,"prompt_n":460,"prompt_ms":10125.562,"prompt_per_token_ms":22.012091304347827,"prompt_per_second":45.42957714347115,"predicted_n":24,"predicted_ms":2150.616,"predicted_per_token_ms":93.50504347826087,"predicted_per_second":10.69461028840109}}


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
      for a science-fiction game. Describe a starship that believes it is a god. Treat
      the god with respect.\nKeep the name that you are given, and build on every
      note. Be concrete and surprising. No dice, numbers or game rules.\nReply with
      one JSON object:\n\"text\": two sentences that describe it","role":"system"},{"content":"Name:
      The Patient Janus\nBelieves it is: Janus, the Roman god of doorways\nHull: a
      grain barge with two bridges\nManner: formal, and slow to say goodbye","role":"user"},{"content":"{\"text\":
      \"The Patient Janus is a grain barge with a bridge at either end. He opens every
      hatch himself, and expects to be thanked.\", \"voice\": \"formal, measured and
      a little wistful\"}","role":"assistant"},{"content":"Setting: Every ship has
      had other owners, and each left something behind a panel.\nName: The Patient
      Heron\nHull: a converted grain barge\nQuirk: sings at night","role":"user"}],"max_tokens":72,"temperature":0.8,"top_p":0.9,"stream_options":{"include_usage":true},"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"type":"object","properties":{"text":{"type":"string","description":"two
      sentences that describe it","maxLength":220}},"required":["text"],"additionalProperties":false}}}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798912457,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798912457,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798912457,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798912457,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798912457,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798912457,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Patient"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Her"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"on"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owned"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" by"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" different"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captains"}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912458,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Each"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" them"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ment"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" behind"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" -"}}],"created":1798912459,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" torn"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" map"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" broken"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" compass"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rust"}}],"created":1798912460,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" key"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" faded"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photograph"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" small"}}],"created":1798912461,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" delicate"}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wooden"}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bird"}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" It"}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sings"}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" every"}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798912462,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" as"}}],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798912463,"id":"chatcmpl-2nwO4QbhCQ6J91CZep3nBdlkSnAtP5ze","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":62,"prompt_tokens":226,"total_tokens":288,"prompt_tokens_details":{"cached_tokens":4}},"timings":{"cache_n":4,"prompt_n":222,"prompt_ms":4512.771,"prompt_per_token_ms":20.327797297297295,"prompt_per_second":49.193721551569986,"predicted_n":62,"predicted_ms":6087.079,"predicted_per_token_ms":99.78818032786884,"predicted_per_second":10.021226930026701}}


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
