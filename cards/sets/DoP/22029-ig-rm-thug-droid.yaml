- name: a scoundrel takes over its die
  turn: p2
  p1: {play: [Ig-Rm Thug Droid (damage 1), Boss = character scoundrel die 1R 1R 1R 1R 1R 1R, Ace = character]}
  p2: {pool: [9RD]}
  steps:
    - p2: [resolve 9RD, pick Ig-Rm Thug Droid]
    - p1: activate Boss
  expect:
    Boss: dice 2
    p1: {pool: 2}

- name: it guards
  p1: {play: [Ig-Rm Thug Droid]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Ig-Rm Thug Droid, pick 2RD]
  expect:
    Ig-Rm Thug Droid: damage 2
    p2: {pool: []}

- name: a die on Prized Possession stays there when the scoundrel gains it
  turn: p2
  p1: {play: [IG = 22029 (damage 6), S = character scoundrel], pool: [IG 2MD]}
  p2: {play: [Foe = yellow character], hand: [Prized Possession], resources: 5, pool: [2RD]}
  steps:
    - p2: [play Prized Possession, yes]
    - p1: pass
    - p2: [resolve 2RD, pick IG]
    - p1: activate S
  expect: {p1: {pool: 0}}

- name: a scoundrel support can gain the die
  turn: p2
  p1: {play: [IG = 22029 (damage 6), Ace = character, Crew = support scoundrel die 1R 1R 1R 1R 1R 1R]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick IG]
    - p1: activate Crew
  expect: {Crew: dice 2, p1: {pool: 2}}

- name: the scoundrel is not made elite, and keeps the die when the droid comes back
  turn: p2
  p1: {play: [IG = 22029 (damage 6), Boss = character scoundrel points 8/10 die 1R 1R 1R 1R 1R 1R, Dr. Pershing (resources 4)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick IG]
    - p1: use Dr. Pershing
  expect: {Boss: dice 2 not elite, IG: in play}

- name: a droid that returns does not get back the die that a scoundrel gained
  turn: p2
  p1: {play: [IG = 22029 (damage 6), Boss = character scoundrel points 8/10 die 1R 1R 1R 1R 1R 1R, Dr. Pershing (resources 4)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick IG]
    - p1: use Dr. Pershing
  expect: {Boss: dice 2 not elite, IG: in play dice 0}
