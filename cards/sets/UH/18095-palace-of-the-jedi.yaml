- name: its die moves damage
  p1: {play: [Major = red character (damage 2)], battlefield: Palace Of The Jedi}
  luck: [Palace Of The Jedi Sp]
  steps:
    - p1: use Palace Of The Jedi
    - p2: pass
    - p1: resolve Palace Of The Jedi Sp
  expect: {Major: damage 1, Pawn2: damage 1}

- name: a new controller removes its die
  p1: {battlefield: Palace Of The Jedi}
  luck: [Palace Of The Jedi 1R]
  steps:
    - p1: use Palace Of The Jedi
    - p2: claim
  expect: {p1: {pool: []}}

- name: in Alliances its die can be rolled while it is set aside
  alliances: true
  p1: {battlefield: Hill = battlefield, aside: [Palace Of The Jedi]}
  luck: [2Sh]
  steps:
    - p1: [claim, ability Palace Of The Jedi]
  expect: {p1: {pool: 1}}

- name: a character with no health to lose is no destination
  p1: {play: [Major = red character (damage 2)], battlefield: Palace Of The Jedi, pool: [Palace Of The Jedi Sp, 3MD]}
  p2: {play: [Husk = 03003 (damage 7), A = character, B = character]}
  steps:
    - p1: [resolve 3MD, pick Husk]
    - p2: pass
    - p1: [resolve Palace Of The Jedi Sp, pick Major]
    - offers: [pick A, pick B]

- name: the damage must come from a character whose damage can go somewhere
  p1: {play: [Major = red character (damage 2)], battlefield: Palace Of The Jedi, pool: [Palace Of The Jedi Sp, 3MD]}
  p2: {play: [Husk = 03003 (damage 7)]}
  steps:
    - p1: [resolve 3MD, pick Husk]
    - p2: pass
    - p1: resolve Palace Of The Jedi Sp
  expect: {Major: damage 3, Husk: damage 7}

- name: claiming it while holding it leaves its die in the pool
  p1: {battlefield: Palace Of The Jedi, pool: [Palace Of The Jedi 1R]}
  steps:
    - p1: claim
  expect: {p1: {pool: 1}}
