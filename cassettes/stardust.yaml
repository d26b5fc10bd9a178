interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"content":"You narrate a
      science-fiction story. It is a warm, comic sports film, set at the first interstellar
      Games.\nYou are told what has just happened. Add two short sentences of what
      is seen and heard right after it, in the present tense. Stay with that moment
      and its place, and ignore background that doesn''t bear on it. Never change
      the result, never mention dice or numbers, and never speak or decide for the
      crew.","role":"system"},{"content":"Ines (she), the coach. Ines collects spoons.\nBo
      (he), the Ace. Bo was once a postman.\nSetting: The arena is roofed with living
      jellyfish, which light it blue.\nMud Wrestling, the hosts'' game.\nNow: Bo heaves,
      and the champion sits on him.\nShow the sad aftermath.","role":"user"},{"content":"One
      boot twitches under the champion. Overhead, the jellyfish dim out of sheer embarrassment.","role":"assistant"},{"content":"Yara
      (she), the Buddy. Yara owns a tuba.\nSetting: Tickets are printed on edible
      foil.\nThe Judges'' Dinner, a banquet.\nNow: Yara tells the one about the goat,
      and the judges adore her.\nShow the happy aftermath.","role":"user"},{"content":"Soup
      sprays from the head judge''s gills. A waiter writes the punchline on his cuff.","role":"assistant"},{"content":"Now:
      Pell cuts through the sacred pond to finish first, and the hosts are furious.\nShow
      the price of winning.","role":"user"},{"content":"Holy pondweed drips from the
      medal. An elderly priest slowly folds up his little human flag.","role":"assistant"},{"content":"Now:
      Ines reads all night and understands nothing.\nShow the sad aftermath.","role":"user"},{"content":"Cold
      noodles glue the pages together. At dawn, a cleaner gently turns the rulebook
      the right way up.","role":"assistant"},{"content":"Setting: The Stadium is wrapped
      in copper coils, which glow when the fans are excited.\nGravity Curling. Teams
      sweep a small moon across a frozen lake.\nMara (she), the Ace.\nNow: Mara won,
      but gave offence. Mara kicks the moon home to win, and the envoys walk out.\nShow
      the price of winning.","role":"user"}],"max_tokens":90,"temperature":0.4,"top_p":0.9,"stream_options":{"include_usage":true}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798915596,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798915596,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" moon"}}],"created":1798915596,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sh"}}],"created":1798915597,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"atters"}}],"created":1798915597,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798915597,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" its"}}],"created":1798915597,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fragments"}}],"created":1798915598,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" flying"}}],"created":1798915598,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798915598,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" every"}}],"created":1798915598,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" direction"}}],"created":1798915598,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915599,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" An"}}],"created":1798915599,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ambassador"}}],"created":1798915599,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798915599,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798915600,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"phone"}}],"created":1798915600,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" falls"}}],"created":1798915600,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798915600,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798915600,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798915601,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ear"}}],"created":1798915601,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915601,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798915601,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798915601,"id":"chatcmpl-XkQbZkILz7G0MlkseYEDaWt0AMZM0C1o","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":491,"total_tokens":515,"prompt_tokens_details":{"cached_tokens":407}},"timings":{"cache_n":407,"prompt_n":84,"prompt_ms":4289.866,"prompt_per_token_ms":51.069833333333335,"prompt_per_second":19.58103120237322,"predicted_n":24,"predicted_ms":5063.351,"predicted_per_token_ms":220.14569565217388,"predicted_per_second":4.542446296928655}}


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
      for a science-fiction game. Invent a comic alien culture at the interstellar
      Games. What they scorn and what puzzles them both come from their own body and
      home.\nKeep the name that you are given, and build on every note. Be concrete
      and surprising. No dice, numbers or game rules.\nReply with one JSON object:\n\"text\":
      what they look like and how they live\n\"disdain\": why they look down on humans","role":"system"},{"content":"Name:
      Hullabrin (they)\nBody: walking hedges\nHome: a windy plateau\nHabit: they vote
      by rustling","role":"user"},{"content":"{\"text\": \"The Hullabrin are tall
      hedges who lean into a wind that isn''t there. Their elections last all autumn.\",
      \"rumoured_weakness\": \"a good pruning\", \"disdain_us_for\": \"giving dead
      flowers as presents\", \"curious_about\": \"why haircuts don''t hurt\"}","role":"assistant"},{"content":"Name:
      Ottoq (they)\nBody: warm puddles in brass tubs\nHome: a cracked volcano\nHabit:
      they swap a cupful when they meet","role":"user"},{"content":"{\"text\": \"The
      Ottoq slosh about in brass tubs, steaming gently. Old friends have swapped so
      much that they share a name.\", \"rumoured_weakness\": \"bubble bath\", \"disdain_us_for\":
      \"staying the same shape all day\", \"curious_about\": \"what towels are for\"}","role":"assistant"},{"content":"Setting:
      The Stadium is wrapped in copper coils, which glow when the fans are excited.\nName:
      Ommerai\nBody: glass shells","role":"user"}],"max_tokens":99,"temperature":0.8,"top_p":0.9,"stream_options":{"include_usage":true},"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"type":"object","properties":{"text":{"type":"string","description":"what
      they look like and how they live","maxLength":200},"disdain":{"type":"string","description":"why
      they look down on humans","maxLength":80}},"required":["text","disdain"],"additionalProperties":false}}}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8931/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"text"}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Om"}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"mer"}}],"created":1798915616,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ai"}}],"created":1798915617,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798915617,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" soft"}}],"created":1798915617,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798915617,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"shell"}}],"created":1798915617,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ed"}}],"created":1798915617,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glass"}}],"created":1798915617,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" creatures"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" who"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" use"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glowing"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" coils"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" show"}}],"created":1798915618,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798915619,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" excitement"}}],"created":1798915619,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798915619,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" They"}}],"created":1798915619,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798915619,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798915619,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" special"}}],"created":1798915619,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" way"}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" communicating"}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" through"}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" coils"}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\","}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798915620,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"dis"}}],"created":1798915621,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"dain"}}],"created":1798915621,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798915621,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798915621,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"hum"}}],"created":1798915621,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ans"}}],"created":1798915621,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798915621,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798915622,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" constant"}}],"created":1798915622,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" noise"}}],"created":1798915622,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798915622,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" heat"}}],"created":1798915622,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\""}}],"created":1798915622,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798915622,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798915623,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798915623,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798915623,"id":"chatcmpl-173qIYzsUdwb2mrYteRZRS6cdykwiyIN","model":"smollm2","system_fingerprint":"b1-f5e6915","object":"chat.completion.chunk","usage":{"completion_tokens":53,"prompt_tokens":368,"total_tokens":421,"prompt_tokens_details":{"cached_tokens":367}},"timings":{"cache_n":367,"prompt_n":1,"prompt_ms":116.327,"prompt_per_token_ms":116.327,"prompt_per_second":8.596456540613959,"predicted_n":53,"predicted_ms":7039.956,"predicted_per_token_ms":135.38376923076925,"predicted_per_second":7.386409801424895}}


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
