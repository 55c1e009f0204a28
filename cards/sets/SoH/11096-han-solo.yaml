- name: a scoundrel's resource is turned
  p1: {play: [Han = 11096], pool: [Han 1R, 2R, scoundrel 2Sh]}
  steps:
    - p1: [use Han, side 2RD]
  expect: {p1: {pool: [Han 2RD, 2R, 2Sh]}, next: p2}

- name: a Wookiee's die is then resolved without its cost
  p1: {play: [Han = 11096, Chewie = character scoundrel wookiee die 3MD1 1MD 1F 1Sh 1R -], pool: [Chewie 1R]}
  steps:
    - p1: [use Han, side 3MD1, "yes", pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a Wookiee who is no scoundrel is left alone
  p1: {play: [It = 11096], pool: [wookiee character 1R, It 2RD]}
  steps:
    - p1: use It
  expect: {next: p2, p1: {pool: [1R, It 2RD]}}

- name: a die whose turn and then removal are replaced may still be resolved
  p1: {play: [It = 11096, A = character scoundrel wookiee die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A)], pool: [A 1R]}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [use It, side -]
    - p2: "yes"
    - p1: "yes"
  expect: {Pad: in discard, p1: {resources: 1, pool: []}, next: p2}
