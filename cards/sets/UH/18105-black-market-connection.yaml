- name: the first copy is just discarded
  p1: {hand: [Black Market Connection], deck: [Gun = upgrade cost 3]}
  steps:
    - p1: play Black Market Connection
  expect: {p1: {discard: [Black Market Connection], deck: 1}}

- name: the second fetches an upgrade, and both leave
  p1: {hand: [Black Market Connection], discard: [Black Market Connection], deck: [Gun = upgrade cost 4, Hut = support], resources: 1}
  steps:
    - p1: play Black Market Connection
    - offers: [pick Gun, done]
    - p1: pick Gun
  expect: {Gun: in play, p1: {discard: [], aside: 2, resources: 0}}

- name: borrowed, it looks for its twin in your own discard pile, and goes aside with its owner
  p1: {play: [Hag = character witch], hand: [21009], discard: [Twin = 18105], deck: [Gun = upgrade cost 3], resources: 1}
  p2: {discard: [Deal = 18105]}
  steps:
    - p1: [play Magical Ichor, pick Gun]
  expect: {Gun: on Hag, p1: {aside: [Twin]}, p2: {aside: [Deal]}}
