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
