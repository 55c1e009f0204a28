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
