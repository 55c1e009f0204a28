- name: its bearer gets a shield
  p1: {hand: [Jedi Lightsaber], resources: 2}
  steps:
    - p1: [play Jedi Lightsaber, yes]
  expect: {Pawn1: shields 1}

- name: a Jedi gets two
  p1: {hand: [Jedi Lightsaber], resources: 2, play: [A = jedi character]}
  steps:
    - p1: [play Jedi Lightsaber, yes]
  expect: {A: shields 2}

- name: discarded to the upgrade limit, it is on no Jedi
  p1: {play: [A = character jedi, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)], hand: [It = 11072], resources: 2, replaced: true}
  steps:
    - p1: [play It, pick It, "yes"]
  expect: {A: shields 1}

- name: played on an ally's Jedi, it gives that Jedi two
  alliances: true
  p1: {hand: [It = 11072], resources: 2}
  p2: {play: [Pal = blue character jedi]}
  p3: {pool: [1R]}
  p4: {pool: [1R]}
  steps:
    - p1: [play It, pick Pal, "yes"]
  expect: {Pal: shields 2}

- name: the reprint on a Jedi with two shields adds the third
  card: "20120"
  p1: {play: [A = character jedi (shields 2)], hand: [It = 20120], resources: 2}
  steps:
    - p1: [play It, "yes"]
  expect: {A: shields 3}
