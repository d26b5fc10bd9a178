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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798915653,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798915653,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" small"}}],"created":1798915654,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" crowd"}}],"created":1798915654,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gathers"}}],"created":1798915654,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" outside"}}],"created":1798915654,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798915654,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mess"}}],"created":1798915654,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915655,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" The"}}],"created":1798915655,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" air"}}],"created":1798915655,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798915655,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thick"}}],"created":1798915655,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798915655,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798915655,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" smell"}}],"created":1798915656,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798915656,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cooking"}}],"created":1798915656,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915656,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798915656,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798915656,"id":"chatcmpl-5ov3JBpAJANASHUMm6PShVeGQsatofz7","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":464,"total_tokens":483,"prompt_tokens_details":{"cached_tokens":397}},"timings":{"cache_n":397,"prompt_n":67,"prompt_ms":2231.891,"prompt_per_token_ms":33.31180597014926,"prompt_per_second":30.019387147490622,"predicted_n":19,"predicted_ms":2739.575,"predicted_per_token_ms":152.1986111111111,"predicted_per_second":6.570362191215791}}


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
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798915662,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798915662,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798915663,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798915663,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798915663,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798915663,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Patient"}}],"created":1798915663,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Her"}}],"created":1798915663,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"on"}}],"created":1798915663,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798915664,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798915664,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" patch"}}],"created":1798915664,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798915664,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" faded"}}],"created":1798915664,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798915664,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798915664,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hull"}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" They"}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''re"}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" names"}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798915665,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" previous"}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" each"}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" special"}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798915666,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798915667,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sing"}}],"created":1798915667,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798915667,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798915667,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915667,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" He"}}],"created":1798915667,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" doesn"}}],"created":1798915668,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798915668,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mind"}}],"created":1798915668,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" humming"}}],"created":1798915668,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" them"}}],"created":1798915668,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" himself"}}],"created":1798915668,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915668,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798915669,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" prefers"}}],"created":1798915669,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798915669,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798915669,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" compliment"}}],"created":1798915669,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ed"}}],"created":1798915669,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798915670,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798915670,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rend"}}],"created":1798915670,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\""}}],"created":1798915670,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798915670,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798915670,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798915670,"id":"chatcmpl-AIEOQOPshHoTfbecM8AMJvvlEqC5cv5m","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":56,"prompt_tokens":226,"total_tokens":282,"prompt_tokens_details":{"cached_tokens":225}},"timings":{"cache_n":225,"prompt_n":1,"prompt_ms":156.224,"prompt_per_token_ms":156.224,"prompt_per_second":6.401065137238837,"predicted_n":56,"predicted_ms":7864.101,"predicted_per_token_ms":142.98365454545453,"predicted_per_second":6.993806412201471}}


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
