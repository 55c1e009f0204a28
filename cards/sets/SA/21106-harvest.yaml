- name: it claims after the opponent has, and gains two
  p1: {hand: [Harvest], resources: 1, play: [Hut = support location]}
  p2: {battlefield: "Field = battlefield; claim: draw 1", claimed: true}
  steps:
    - p1: [play Harvest, ability Field]
    - offers: [pick Filler, done]
  expect:
    battlefield: p1
    p1: {resources: 4, hand: 1}

- name: it needs a location
  p1: {hand: [Harvest], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: play Harvest
  expect:
    battlefield: p2
    p1: {resources: 0, claimed: false}

- name: it takes the battlefield and uses its claim before the resources come
  p1: {hand: [Harvest], resources: 1, play: [Hut = support location]}
  p2: {battlefield: "Field = battlefield; claim: gain you.resources + 1 resources"}
  steps:
    - p1: [play Harvest, ability Field]
  expect:
    p1: {resources: 3, claimed: true}
    battlefield: p1
    next: p2
