- name: Blue abilities go elsewhere
  p1: {play: [A = character, It = 02035], hand: [U = blue upgrade ability cost 0]}
  p2: {play: [B = character]}
  steps:
    - p1: [play U]
  expect:
    U: on A

- name: all your blanks are rerolled
  p1: {play: [A = character, It = 02035], pool: ["-", 3MD]}
  p2: {pool: ["-"], play: [B = character]}
  luck: [It 2MD, 1Sh]
  steps:
    - p1: [activate It, "yes"]
  expect:
    p1: {pool: [It 2MD, 1Sh, 3MD]}
    p2: {pool: ["-"]}

- name: a Blue weapon and a Red ability can still be played on him
  p1: {play: [It = 02035], hand: [Saber = blue upgrade weapon cost 0, Drill = red upgrade ability cost 0, Gift = blue upgrade ability cost 0]}
  steps:
    - has: [play Saber, play Drill]
    - lacks: [play Gift]

- name: an ally can play a Blue ability on him
  alliances: true
  p1: {play: [A = character], hand: [Gift = blue upgrade ability cost 0]}
  p2: {play: [It = 02035]}
  p3: {}
  p4: {}
  steps:
    - p1: [play Gift, pick It]
  expect: {Gift: on It}
