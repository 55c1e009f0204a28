- name: it comes with a fault, which its die repairs
  p1: {hand: [Ugly], resources: 1}
  luck: [Ugly 1Dr]
  steps:
    - p1: [play Ugly, "yes"]
    - expect: {Outdated Tech: controller p2 on Ugly}
    - p2: pass
    - p1: activate Ugly
    - p2: pass
    - p1: use Ugly
  expect: {Outdated Tech: in discard, Ugly: in play, p1: {pool: 0}}

- name: refusing the fault scraps it
  p1: {hand: [Ugly], resources: 1}
  steps:
    - p1: [play Ugly, "no"]
  expect: {Ugly: in discard}

- name: returned to the hand before its ability resolves, it stays there
  p1:
    play: ["Dock = support; after any card vehicle is played: return that to hand"]
    hand: [Ugly]
    resources: 1
  steps:
    - p1: [play Ugly, ability Dock]
  expect: {p1: {hand: [Ugly]}, next: p2}

- name: you pick which opponent controls the fault, and they weaken its die
  p1: {hand: [Ugly], resources: 1}
  p2: {}
  p3: {}
  steps:
    - p1: [play Ugly, "yes", pick p3]
  expect: {Outdated Tech: controller p3 on Ugly}

- name: the fault goes to your own discard pile, since you brought it
  p1: {hand: [Ugly], resources: 1}
  luck: [Ugly 1Dr]
  steps:
    - p1: [play Ugly, "yes"]
    - p2: pass
    - p1: activate Ugly
    - p2: pass
    - p1: use Ugly
  expect: {p1: {discard: 1}, p2: {discard: 0}}
