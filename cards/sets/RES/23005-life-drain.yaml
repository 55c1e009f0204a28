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
