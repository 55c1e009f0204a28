- name: a support from a deck draws a card
  p1: {play: [Tiaan Jerjerrod], pool: [+1R, 1Sh]}
  p2: {deck: [Tank = support cost 2]}
  steps:
    - p1: [use Tiaan Jerjerrod, option 1, pick p2]
  expect:
    Tank: in discard
    p1: {hand: 1, pool: [1Sh]}

- name: an event from a hand does not
  p1: {play: [Tiaan Jerjerrod], pool: [1R]}
  p2: {hand: [Filler]}
  steps:
    - p1: [use Tiaan Jerjerrod, option 2]
  expect:
    p1: {hand: 0}
    p2: {hand: 0}

- name: a resource modifier pays, and your own deck can be the one
  p1: {play: [Moff = 22018], pool: [Moff +1R], deck: [Hut = support, Next = event]}
  steps:
    - p1: [use Moff, option 1, pick p1]
  expect: {p1: {hand: [Next], discard: [Hut], pool: []}}
