- name: a charm turns one of that character's own dice
  p1: {play: [Garsa Fwip]}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F -, Gun = upgrade die 2RD 2RD 2RD 2RD 2RD 2RD (on Foe)], pool: [Foe 2MD, Gun 2RD]}
  steps:
    - p1: [activate Garsa Fwip, yes, pick Foe]
    - p2: pass
    - p1: [use Garsa Fwip, side 1F]
  expect:
    Foe: charm 0
    p2: {pool: [Foe 1F, Gun 2RD]}

- name: an opposing character's die can be turned
  p1: {play: [Garsa Fwip]}
  p2: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (charm 2)], pool: [A 3RD]}
  steps:
    - p1: [use Garsa Fwip, side -]
  expect: {A: charm 1, p2: {pool: [A -]}}
