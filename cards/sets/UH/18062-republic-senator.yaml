- name: an event played costs the opponent a card
  p1: {play: [Republic Senator], hand: [Ploy = event cost 1, Hut = support], resources: 1}
  p2: {hand: [Junk = event]}
  steps:
    - p1: use Republic Senator
  expect: {p1: {resources: 0, discard: [Ploy]}, p2: {discard: [Junk]}}

- name: no event, no discard
  p1: {play: [Republic Senator], hand: [Ploy = event cost 1]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: use Republic Senator
  expect: {p2: {hand: [Junk]}}
