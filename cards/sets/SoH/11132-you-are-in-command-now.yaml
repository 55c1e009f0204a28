- name: a title goes on anyone for one less
  p1: {hand: [It = 11132, U = upgrade cost 0], resources: 1, discard: ["T = upgrade title cost 2; only leader"], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    T: on A
    p1: {resources: 0}
    next: p1 extra

- name: a discarded title whose condition fails is played, and the extra action follows
  p1: {hand: [You Are In Command Now, Gun = upgrade cost 0], discard: [Rank = title upgrade cost 2; needs spot leader], resources: 1}
  steps:
    - p1: play You Are In Command Now
  expect: {Rank: on Pawn1, p1: {resources: 0}, next: p1 extra}
