- name: against an unshielded team a resource rolls it in
  source: its erratum
  luck: [2MD]
  p1: {play: [A = blue character (shields 1), Maul's Lightsaber (on A)], resources: 2}
  steps:
    - p1: use Maul's Lightsaber
  expect:
    p1: {resources: 1, pool: [Maul's Lightsaber 2MD]}

- name: one opposing shield stops it
  p1: {play: [A = blue character, Maul's Lightsaber (on A)], resources: 2}
  p2: {play: [B = character, C = character (shields 1)]}
  steps:
    - p1: use Maul's Lightsaber
  expect:
    p1: {resources: 2, pool: []}

- name: so does an empty purse
  p1: {play: [A = blue character, Maul's Lightsaber (on A)]}
  steps:
    - p1: use Maul's Lightsaber
  expect:
    p1: {pool: []}

- name: it goes only on a blue character
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Maul's Lightsaber], resources: 4}
  steps:
    - p1: play Maul's Lightsaber
    - offers: [pick A, pick B]

- name: one unshielded opponent of two is enough
  p1: {play: [A = blue character (shields 1), It = 05008 (on A)], resources: 1}
  p2: {play: [B = character (shields 1)]}
  p3: {play: [C = character]}
  luck: [It 2MD]
  steps:
    - p1: use It
  expect: {p1: {pool: [It 2MD], resources: 0}}

- name: its die is not rerolled when already in the pool
  p1: {play: [A = blue character, It = 05008 (on A)], resources: 1, pool: [It +4MD]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It +4MD]}}
