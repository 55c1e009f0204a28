- name: two for Rey
  p1: {play: [Rey = character], hand: [Rey's Lightsaber], resources: 3}
  steps:
    - p1: [play Rey's Lightsaber]
  expect: {Rey: shields 2}

- name: one for another
  p1: {hand: [Rey's Lightsaber], resources: 3}
  steps:
    - p1: [play Rey's Lightsaber]
  expect: {Pawn1: shields 1}

- name: it outlives its host
  turn: p2
  p1: {play: [A = yellow character leader, B = yellow character, Rey's Lightsaber (on A)]}
  p2: {hand: ["K = event cost 0; play: defeat characters leader"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {Rey's Lightsaber: on B}

- name: redeploying to Rey gives no shield
  turn: p2
  p1: {play: [A = character (damage 9), "01038", 04030 (on A)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect:
    Rey: shields 0
    Rey's Lightsaber: on Rey

- name: any character titled Rey gets two, up to the limit
  p1: {play: [Girl = 04024 (shields 2)], hand: [It = 04030], resources: 3}
  steps:
    - p1: play It
  expect: {Girl: shields 3}
