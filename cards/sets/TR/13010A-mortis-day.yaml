- name: the upkeep heals everyone and brings the night, which does not strike yet
  p1: {play: [A = character (damage 2)], battlefield: Mortis = 13010A}
  p2: {play: [B = character (damage 1)]}
  steps:
    - p1: pass
    - p2: pass
  expect: {A: damage 1, B: damage 0, Mortis: titled Mortis (Night), round: 2}

- name: its claim heals one and may flip it
  p1: {play: [A = character (damage 2)], battlefield: Mortis = 13010A}
  steps:
    - p1: [claim, ability Mortis, pick A, "yes"]
  expect: {A: damage 1, Mortis: titled Mortis (Night)}

- name: the upkeep heals everyone once and flips it once
  p1: {battlefield: It = 13010A, play: [A = character (damage 3)]}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: pass
    - p2: pass
  expect: {A: damage 2, B: damage 2, It: titled Mortis (Night)}
