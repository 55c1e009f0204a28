- name: an odd character die drains the host
  p1: {play: [Witch = character witch (damage 2), A = character, Drain = 23005 (on B)]}
  p2: {play: [B = character], pool: [character 1R]}
  turn: p2
  steps:
    - p2: resolve 1R
    - p1: "yes"
  expect: {B: damage 1, Witch: damage 1, Drain: exhausted}

- name: an even die and an upgrade die do not
  p1: {play: [Drain = 23005 (on B)]}
  p2: {play: [B = character], pool: [character 2R, upgrade 1R]}
  turn: p2
  steps:
    - p2: [resolve 2R, resolve 1R]
  expect: {B: damage 0, next: p1}

- name: a special is even, whatever its die then rolls
  turn: p2
  p1: {play: [Life Drain (on Foe)]}
  p2: {play: ["Foe = character die 1MD 2MD 1Sh 1R Sp -; special: reroll self.pool"], pool: [Foe Sp]}
  luck: [1MD]
  steps:
    - p2: resolve Foe Sp
  expect: {Foe: damage 0, next: p1}

- name: another character's odd die drains it, with no witch
  p1: {play: [Life Drain (on A)]}
  p2: {play: [A = character, B = character die 1R 1R 1R 1R 1R -], pool: [B 1R]}
  turn: p2
  steps:
    - p2: resolve B 1R
    - p1: "yes"
  expect: {A: damage 1, B: damage 0, Life Drain: exhausted}

- name: an odd die that is rerolled in place of its removal drains
  p1: {play: [Life Drain (on A)]}
  p2: {play: [A = character die 1R 2R +1R 1Sh 1Dr -], hand: ["E = event cost 0; play: resolve one of you.pool rerolling it"], pool: [A 1R]}
  turn: p2
  luck: [2R]
  steps:
    - p2: play E
    - p1: "yes"
  expect: {A: damage 1}

- name: an even die that is rerolled to an odd side does not
  p1: {play: [Life Drain (on A)]}
  p2: {play: [A = character die 1R 2R +1R 1Sh 1Dr -], hand: ["E = event cost 0; play: resolve one of you.pool rerolling it"], pool: [A 2R]}
  turn: p2
  luck: [1R]
  steps:
    - p2: play E
  expect: {A: damage 0, next: p1}

- name: an odd modifier drains
  p1: {play: [Life Drain (on A)]}
  p2: {play: [A = character die 1R 2R +1R 1Sh 1Dr -], pool: [2R, A +1R]}
  turn: p2
  steps:
    - p2: [resolve 2R, pick A +1R]
    - p1: "yes"
  expect: {A: damage 1}

- name: Life Drain sees a blank that is resolved as if it showed 3
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -], hand: [Anger = 23006], pool: [A -]}
  p2: {play: [B = character, Drain = 23005 (on A)]}
  steps:
    - p1: [play Anger, number 3, pick B]
    - p2: yes
  expect: {A: damage 4}
