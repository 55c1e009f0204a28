- name: removing several dice at once deals one to each of their characters
  p1: {play: [Dooku = 18002, "Jam = support; action: remove dice"], pool: [Dooku 1R]}
  p2:
    play: [A = unique character points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite), B = character die 1MD 2MD 3MD 1Sh 1R -, C = character, Gun = upgrade die 1MD 2MD 3MD 1Sh 1R - (on C)]
    pool: [A 1MD, A 2MD, B 1R, Gun 1R]
  steps:
    - p1: use Jam
  expect: {A: damage 1, B: damage 1, C: damage 0, Dooku: damage 0, next: p2}

- name: turning and resolving count, and their own resolving does not
  p1: {play: [Dooku = 18002, "Twist = support; action: turn opponents.pool to showing resource", "Steal = support; action: resolve one of opponents.pool"]}
  p2: {play: [A = unique character points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite)], pool: [A 1MD, A 2MD]}
  steps:
    - p1: use Twist
    - p2: [resolve A 1R, done]
    - p1: use Steal
  expect: {A: damage 2}

- name: the dice that one focus turns are turned together
  p1: {play: [Count = 18002, Curse = 22005 (on Foe)], pool: [Curse 1F, +1F]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)], pool: [Foe 2RD, Foe 3RD]}
  steps:
    - p1: [resolve Curse 1F, pick +1F, pick Foe 2RD, side -, pick Foe 3RD, side -]
  expect: {Foe: damage 1}

- name: a special that removes its own die has been both resolved and removed
  p1: {play: [Count = 18002, "Trick = support; action: resolve one of opponent.pool"]}
  p2: {play: ["Foe = character die 1MD 2MD 1Sh 1R Sp -; special: remove one of dice"], pool: [Foe Sp]}
  steps:
    - p1: use Trick
  expect: {Foe: damage 2}

- name: guarding against a character's die hurts it, and against its upgrade's does not
  p1: {play: [Dooku = 18002, Wall = character; Guardian, Door = character; Guardian]}
  p2: {play: [Foe = character die 1MD 1MD 1MD 1MD 1MD 1MD, Axe = upgrade die 2MD 2MD 2MD 2MD 2MD 2MD (on Foe)], pool: [Foe 1MD, Axe 2MD]}
  steps:
    - p1: [activate Wall, pick Axe 2MD]
    - expect: {Foe: damage 0}
    - p2: pass
    - p1: [activate Door, pick Foe 1MD]
  expect: {Foe: damage 1}
