- name: it rams a support
  p1: {play: [Hammerhead Corvette]}
  p2: {play: [Tank = support]}
  steps:
    - p1: [use Hammerhead Corvette, option 1]
  expect: {Hammerhead Corvette: in discard, Tank: in discard, p1: {hand: 1}}

- name: or removes two dice
  p1: {play: [Hammerhead Corvette]}
  p2: {pool: [1R, 2R, 3R]}
  steps:
    - p1: [use Hammerhead Corvette, option 2, pick 1R, pick 2R]
  expect: {p2: {pool: [3R]}, p1: {hand: 1}}

- name: the card is drawn even if nothing is hit
  p1: {play: [It = 24065], pool: [It 3RD]}
  steps:
    - p1: [use It, option 1]
  expect: {It: in discard, p1: {hand: 1, pool: []}}

- name: an action that waits in the queue cannot be paid for once the card has left play
  script: |
    card X1 "Order"
      event
      cost 0
      play:
        use the action or power action of you.supports
        return you.supports to hand
  p1: {play: [It = 24065], hand: [Order]}
  p2: {play: [Hut = support]}
  steps:
    - p1: play Order
  expect: {It: in hand, Hut: in play, next: p2}
