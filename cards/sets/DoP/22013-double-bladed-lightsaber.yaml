- name: its damage rolls it again for a second strike
  luck: [2MD]
  p1: {play: [Ace = character inquisitor, Double-Bladed Lightsaber (on Ace)], pool: [Double-Bladed Lightsaber 2MD]}
  steps:
    - p1: [resolve Double-Bladed Lightsaber 2MD, pick Pawn2, yes, pick Pawn2]
  expect:
    Pawn2: damage 4
    Double-Bladed Lightsaber: exhausted Redeploy
    p1: {pool: []}

- name: a side that is not resolved is removed
  luck: [+2MD]
  p1: {play: [Ace = character, Double-Bladed Lightsaber (on Ace)], pool: [Double-Bladed Lightsaber 2MD]}
  steps:
    - p1: [resolve Double-Bladed Lightsaber 2MD, pick Pawn2]
  expect:
    Double-Bladed Lightsaber: exhausted not Redeploy
    p1: {pool: []}

- name: its resource side rolls nothing
  p1: {play: [Ace = character, Double-Bladed Lightsaber (on Ace)], pool: [Double-Bladed Lightsaber 1R]}
  steps:
    - p1: resolve Double-Bladed Lightsaber 1R
  expect:
    Double-Bladed Lightsaber: ready

- name: it redeploys from an Inquisitor
  p1: {play: [A = character inquisitor (damage 9), B = character, Saber = 22013 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Saber: on B}

- name: resolved as a modifier it rolls again too
  p1: {play: [A = character, Saber = 22013 (on A)], pool: [1MD, Saber +2MD]}
  luck: [1R]
  steps:
    - p1: [resolve 1MD, pick Saber +2MD, pick Pawn2, "yes"]
  expect: {Pawn2: damage 3, p1: {resources: 1, pool: []}, Saber: exhausted}
