- name: vehicle and non-unique character dice turn to a value of one
  p1: {play: [Firmus Piett, A = character die 1RD 2RD 3MD 1Sh 1R -], pool: [A -, support vehicle 2RD, support 3RD]}
  p2: {pool: [character 2MD]}
  steps:
    - p1: activate Firmus Piett
    - offers: [pick A -, pick 2RD, done]
    - p1: [pick A -, done]
    - offers: [side 1RD, side 1Sh, side 1R]

- name: a side is judged by its raised value
  p1:
    play: [Firmus Piett, Grunt = character die 1MD 2RD 1F 1Sh 2R -, Vow Of Vengeance (on Grunt)]
    defeated: [Gone = character]
    pool: [Grunt -]
  luck: [Firmus Piett 2ID]
  steps:
    - p1: [activate Firmus Piett, pick Grunt -]
    - offers: [side 1F, side 1Sh]
