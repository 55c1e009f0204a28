- name: it redeploys from a blue character
  turn: p2
  p1: {play: [A = blue character (damage 9), B = red character, Heirloom Lightsaber (on A)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    Heirloom Lightsaber: on B

- name: but not from a red one
  turn: p2
  p1: {play: [A = red character (damage 9), B = blue character, Heirloom Lightsaber (on A)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
  expect:
    Heirloom Lightsaber: in discard

- name: the reprint loses redeploy on a red character
  p1: {play: [A = blue character (damage 9), B = red character, It = 17087 (on A)]}
  p2: {pool: [2MD]}
  turn: p2
  steps:
    - p2: [resolve 2MD, pick A]
    - p1: "yes"
  expect: {It: not Redeploy on B}
