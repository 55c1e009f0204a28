- name: it pays one toward a blue ability and draws for a Sith
  p1: {play: [Forbidden Lore, A = sith character], hand: [Power = blue ability upgrade cost 2], resources: 2}
  steps:
    - p1: [play Power, yes, yes]
  expect: {p1: {resources: 1, hand: 1, discard: [Forbidden Lore]}}

- name: no Sith, no card
  p1: {play: [Forbidden Lore], hand: [Power = blue ability upgrade cost 2], resources: 2}
  steps:
    - p1: [play Power, yes]
  expect: {p1: {resources: 1, hand: 0}}

- name: a red ability gets nothing
  p1: {play: [Forbidden Lore], hand: [Power = red ability upgrade cost 2], resources: 2}
  steps:
    - p1: play Power
  expect: {p1: {resources: 0}, next: p2}

- name: declined, it draws nothing
  p1: {play: [A = character sith, It = 09012], hand: [Art = blue upgrade ability cost 1], resources: 1}
  steps:
    - p1: [play Art, "no"]
  expect: {It: in play, p1: {hand: 0, resources: 0}}
