- name: use wears it
  p1: {play: [A = character, Fireball = 12082], pool: [Fireball 1Dr]}
  steps:
    - p1: resolve Fireball 1Dr
  expect: {Fireball: damage 1}

- name: a blank passes the wear to you
  luck: [Fireball -]
  p1: {play: [A = character, Fireball = 12082 (damage 2)]}
  steps:
    - p1: activate Fireball
  expect: {Fireball: damage 0, A: damage 2}

- name: Kazuda holds it together
  luck: [Fireball -]
  script: |
    card X1 "Kazuda Xiono"
      character health 9
  p1: {play: [Fireball = 12082 (damage 2), A = X1 (piloting Fireball)]}
  steps:
    - p1: activate Fireball
  expect: {Fireball: damage 2, A: damage 0}

- name: Kazuda is in time if he boards before the ability resolves
  luck: [It -]
  p1: {play: [Kaz = Kazuda Xiono, It = 12082 (damage 2)], hand: [Run = 12080]}
  steps:
    - p1: [play Run, ability Kaz Piloting, "yes"]
  expect: {It: damage 2 piloted, Kaz: damage 0}

- name: a rerolled blank passes the wear too
  p1: {play: [A = character, It = 12082 (damage 2)], pool: [It 1RD], hand: [Filler]}
  luck: [It -]
  steps:
    - p1: reroll with Filler
  expect: {A: damage 2, It: damage 0}
