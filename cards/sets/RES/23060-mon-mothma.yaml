- name: troopers and partisan titles are cheaper
  p1: {play: [Mothma = 23060], hand: [Squad = support trooper cost 2, Wing = 23082, Cell = support partisan cost 1], resources: 1}
  steps:
    - p1: use Mothma
    - offers: [pick Squad, pick Wing]
    - p1: pick Wing
  expect: {Wing: in play, p1: {resources: 0}, Mothma: Charm}

- name: a trooper that is no support is not played
  p1: {play: [Mothma = 23060], hand: [Armor = upgrade trooper cost 1, Squad = support trooper], resources: 1}
  steps:
    - p1: use Mothma
  expect:
    Squad: in play
    p1: {resources: 1, hand: [Armor]}
