- name: two resources stop it
  p1: {hand: [It = 14076], resources: 1}
  p2: {play: [Foe = character, Rank = upgrade title (on Foe)], resources: 2}
  steps:
    - p1: [play It]
    - p2: ["yes"]
  expect: {It: in discard, Rank: in play, p2: {resources: 0}}

- name: otherwise titles go, now and later
  p1: {hand: [It = 14076], resources: 1}
  p2: {play: [Foe = character, Rank = upgrade title (on Foe), Kit = upgrade (on Foe)], hand: [Post = upgrade title], resources: 2}
  steps:
    - p1: [play It]
    - p2: ["no", play Post, done]
  expect: {It: on Foe, Rank: in discard, Post: in discard, Kit: in play}

- name: its own player may pay to stop it
  p1: {hand: [It = 14076], resources: 3}
  p2: {play: [Foe = character, Rank = upgrade title (on Foe)]}
  steps:
    - p1: [play It, "yes"]
  expect: {It: in discard, Rank: in play, p1: {resources: 0}}
