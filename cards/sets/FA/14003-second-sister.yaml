- name: an opposing die turns to the symbol that she rolled
  p1: {play: [Sister = 14003]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD]}
  luck: [Sister 1Sh]
  steps:
    - p1: activate Sister
  expect: {p2: {pool: [Foe 1Sh]}}

- name: a die that cannot be turned may be chosen
  source: Clarifications, Second Sister
  p1: {play: [Sister = 14003]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, 2RD]}
  luck: [Sister 1MD]
  steps:
    - p1: [activate Sister, pick Foe 3RD]
  expect: {p2: {pool: [Foe 3RD, 2RD]}}

- name: the special turns another character die and adds one
  p1: {play: [Sister = 14003, Ally = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Sister Sp, Ally 1RD, upgrade 1F]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve Sister Sp, side 1R]
  expect: {p1: {resources: 2, pool: 1}}

- name: a symbol that the opponent shows adds two
  p1: {play: [Sister = 14003, Ally = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Sister Sp, Ally 1RD]}
  p2: {pool: [+2R]}
  steps:
    - p1: [resolve Sister Sp, side 1R]
  expect: {p1: {resources: 3}}

- name: a die that cannot be turned is still resolved
  p1: {play: [Sister = 14003, A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Sister Sp, A 1R]}
  p2: {play: [Foe = character, Watch = 08033]}
  steps:
    - p1: resolve Sister Sp
  expect: {p1: {resources: 2, pool: []}}

- name: the special does not turn an upgrade's die
  p1: {play: [Second Sister, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Second Sister)], pool: [Second Sister Sp, Gun 1RD]}
  steps:
    - p1: resolve Second Sister Sp
  expect: {p1: {pool: [Gun 1RD]}, next: p2}

- name: a die turned to a modifier stays unresolved
  p1: {play: [Second Sister, A = character die +1MD 1R 1R 1R 1R -], pool: [Second Sister Sp, A -]}
  steps:
    - p1: [resolve Second Sister Sp, side +1MD]
  expect: {p1: {pool: [A +1MD]}}

- name: a die that is removed instead of turned lets no other die resolve
  p1:
    play: [Sister = 14003, A = blue character die 1MD 2MD 1F 1Sh 1R -, B = character die 1MD 2MD 1F 1Sh 1R -, Choke = 24015 (on A)]
    pool: [Sister Sp, A 1MD, B 1R]
  steps:
    - p1: [resolve Sister Sp, pick A 1MD, side -, "yes"]
  expect: {p1: {pool: [B 1R], resources: 0}, next: p2}

- name: a die whose turn and then removal are replaced is the one resolved
  p1: {play: [It = 14003, A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A), B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [It Sp, A 1R, B 1Sh]}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [resolve It Sp, pick A 1R, side -]
    - p2: "yes"
  expect: {Pad: in discard, p1: {resources: 2, pool: [B 1Sh]}, next: p2}
