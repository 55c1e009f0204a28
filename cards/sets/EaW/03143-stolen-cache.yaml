- name: arrives spent
  p1: {hand: [It = 03143], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    It: exhausted

- name: cashes in
  p1: {play: [A = character, It = 03143]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 1}
    It: in discard

- name: pays nothing while exhausted
  p1: {play: [A = character, It = 03143 (exhausted)]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 0}
    It: in discard

- name: a queued use does nothing once the support has left play
  p1: {play: [A = blue character, Knife = 24066 (on A), It = 03143], pool: [Knife 1R]}
  p2: {play: ["Gust = support; after any die is resolved: return opponents.supports to hand"]}
  steps:
    - p1: [resolve Knife 1R, pick p1, "yes"]
  expect: {It: in hand, p1: {resources: 1}}

- name: it pays out in the round after it is played
  p1: {hand: [It = 03143], deck: [Filler]}
  steps:
    - p1: play It
    - p2: pass
    - p1: pass
    - p1: use It
  expect: {It: in discard, p1: {resources: 3}}
