- name: a character die for each point of cost discards it
  p1: {hand: [Vandalize], resources: 1, pool: [character 1R, character 2RD, upgrade 1MD]}
  p2: {play: [P = character, Cart = support cost 2, Tank = support cost 3, Pin = upgrade cost 1 (on P), Axe = upgrade cost 3 (on P)]}
  steps:
    - p1: play Vandalize
    - offers: [pick Cart, pick Pin]
    - p1: pick Cart
  expect:
    Cart: in discard
    p1: {pool: [1MD]}

- name: a free card takes no dice
  source: its clarification
  p1: {hand: [Vandalize], resources: 1, pool: [character 1R]}
  p2: {play: [P = character, Pin = upgrade cost 0 (on P)]}
  steps:
    - p1: play Vandalize
  expect:
    Pin: in discard
    p1: {pool: 1}

- name: a card that costs more than your character dice is safe, and so is a downgrade
  p1: {play: [A = character, Hex = downgrade cost 1 (on B)], hand: [It = 05156], pool: [character 1R, upgrade 2R], resources: 1}
  p2: {play: [B = character, Hut = support cost 2]}
  steps:
    - p1: play It
  expect: {Hut: in play, Hex: in play, p1: {pool: 2}, next: p2}

- name: no die is lost unless the whole cost can be removed
  p1: {play: [A = character die 1MD 2MD 3MD 1Sh 1R -, "B = character die 1MD 2MD 3MD 1Sh 1R -; ongoing: self.dice cannot be removed"], hand: [It = 05156], pool: [A 1R, B 1Sh], resources: 1}
  p2: {play: [Hut = support cost 2]}
  steps:
    - p1: play It
  expect: {Hut: in play, p1: {pool: 2}}

- name: two dice of a resilient character cannot both go, so neither does
  p1: {play: ["A = unique character points 9/12 die 1MD 2MD 3MD 1Sh 1R -; Resilience (elite)"], hand: [It = 05156], pool: [A 1R, A 1Sh], resources: 1}
  p2: {play: [Hut = support cost 2]}
  steps:
    - p1: play It
  expect: {Hut: in play, p1: {pool: 2}, next: p2}

- name: a card whose cost Resilience puts out of reach is no choice
  p1: {play: ["A = unique character points 9/12 die 1MD 2MD 3MD 1Sh 1R -; Resilience (elite)"], hand: [It = 05156], pool: [A 1R, A 1Sh], resources: 1}
  p2: {play: [Hut = support cost 2, Cart = support cost 1, Crate = support cost 0]}
  steps:
    - p1: play It
    - offers: [pick Cart, pick Crate]

- name: nor is a card that cannot be discarded
  p1: {hand: [It = 05156], pool: [character 1R, character 2R, character 1Sh, character 2Sh], resources: 1}
  p2: {play: [P = character, Sith Dagger (on P), Cart = support cost 1, Crate = support cost 0]}
  steps:
    - p1: play It
    - offers: [pick Cart, pick Crate]

- name: the reprint takes character dice of any side, and can discard a card of your own
  p1:
    play: [A = character die 1MD +2RD 1F 1Sh 1R - (elite), Gun = upgrade cost 2 die 1MD 2RD 1F 1Sh 1R - (on A)]
    pool: [A +2RD, A -, Gun 2RD]
    hand: [It = 20311]
    resources: 1
  p2: {play: [B = character, Hut = support cost 1, Fort = support cost 3]}
  steps:
    - p1: play It
    - offers: [pick Gun, pick Hut]
    - p1: pick Gun
  expect: {Gun: in discard, p1: {pool: []}}
