- name: each opposing die that you turn or remove adds a token, and your own do not
  p1: {play: [Veil = 18010, "Jam = support; action: remove dice", "Twist = support; action: turn opponents.pool to showing blank"], pool: [1F]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Twist
    - p2: pass
    - p1: use Jam
  expect: {Veil: resources 2}

- name: its tokens take at most three off a blue ability or event
  p1: {play: [Veil = 18010 (resources 4)], hand: [A = blue upgrade ability cost 4, B = blue event cost 1, C = blue upgrade weapon cost 1, D = red event cost 1], resources: 1}
  steps:
    - p1: use Veil
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: in play, Veil: in discard, p1: {resources: 0}}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 18010, Order], hand: [Trick = blue upgrade ability cost 0]}
  steps:
    - p1: use Order
  expect: {It: in aside, Trick: in hand, next: p2}

- name: two dice removed at once add two tokens
  p1: {play: [Pawn1 = character, Force Concealment], hand: [Dodge], resources: 2}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: [play Dodge, ability Force Concealment]
  expect: {Force Concealment: resources 2}
