- name: its die buys an event's discard
  p1: {play: [A = character, It = 02017]}
  p2: {hand: [E = event], play: [B = character]}
  steps:
    - p1: [activate It, "yes"]
  expect:
    E: in discard
    p1: {pool: []}

- name: another card is only seen
  p1: {play: [A = character, It = 02017]}
  p2: {hand: [U = upgrade], play: [B = character]}
  steps:
    - p1: [activate It]
  expect:
    p1: {pool: 1, sees: [U]}
    next: p2

- name: the die may be kept, and the event stays
  p1: {play: [A = character, "02017"]}
  p2: {hand: [Trick = event]}
  luck: [1R]
  steps:
    - p1: [activate Interrogation Droid, "no"]
  expect:
    p1: {pool: 1, sees: [Trick]}
    p2: {hand: [Trick]}
