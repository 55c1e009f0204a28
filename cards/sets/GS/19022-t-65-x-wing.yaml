- name: even exhausted, it goes back to hand for a resource, and its die leaves
  p1: {play: [T-65 X-Wing (exhausted)], pool: [T-65 X-Wing 2RD]}
  steps:
    - p1: use T-65 X-Wing
  expect:
    p1: {hand: [T-65 X-Wing], resources: 1, pool: []}

- name: a borrowed one goes to its owner, and pays its controller
  p1: {play: [T-65 X-Wing (owner p2)]}
  steps:
    - p1: use T-65 X-Wing
  expect:
    p1: {hand: [], resources: 1}
    p2: {hand: [T-65 X-Wing], resources: 0}

- name: its mods are discarded when it goes back
  p1: {play: [Ace = character, It = 19022, Gun = mod upgrade (on It)]}
  steps:
    - p1: use It
  expect: {It: in hand, Gun: in discard, p1: {resources: 1}}

- name: an action that waits in the queue cannot be paid for once the card has left play
  script: |
    card X1 "Order"
      event
      cost 0
      play:
        use the action or power action of you.supports
        discard you.supports
  p1: {play: [It = 19022], hand: [Order]}
  p2: {play: [Hut = support]}
  steps:
    - p1: play Order
  expect: {It: in discard, p1: {resources: 0}}
