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

- name: an event that cannot be paid for costs the opponent nothing
  p1: {play: [It = 18062], hand: [Dear = event cost 2]}
  p2: {hand: [Filler]}
  steps:
    - p1: use It
  expect: {p1: {hand: 1}, p2: {hand: 1}}
