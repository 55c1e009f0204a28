- name: the host's activation shields a hunter
  turn: p2
  p1: {play: [Hunter = character bounty-hunter, Hunters' Guild Target (on Foe)]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
    - p1: [yes, option 1]
  expect: {Hunter: shields 1}

- name: or strips a shield
  turn: p2
  p1: {play: [Hunters' Guild Target (on Foe)]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R - (shields 2)]}
  steps:
    - p2: activate Foe
    - p1: [yes, option 2]
  expect: {Foe: shields 1}

- name: it works when you force the activation, and can shield an opposing hunter
  p1: {play: [It = 25036 (on B), Droid = support bounty-hunter], hand: ["Push = event; play: activate opponent.characters"]}
  p2: {play: [B = character bounty-hunter]}
  steps:
    - p1: [play Push, yes, option 1]
  expect: {B: shields 1, next: p2}
