- name: a Sith wounds the unshielded
  p1: {play: [A = character sith (shields 1)], hand: [Count Dooku's Lightsaber], resources: 2}
  steps:
    - p1: [play Count Dooku's Lightsaber, yes]
  expect: {Pawn2: damage 1}

- name: Dooku may force a discard instead
  p1: {play: [Count Dooku = character sith], hand: [Count Dooku's Lightsaber], resources: 2}
  p2: {hand: [Filler]}
  steps:
    - p1: [play Count Dooku's Lightsaber, yes, option 2]
  expect: {p2: {hand: 0}, Pawn2: damage 0}

- name: discarded at once for the upgrade limit, it is on no Sith
  p1: {play: [A = character sith, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)], hand: [It = 10002], resources: 2, replaced: true}
  steps:
    - p1: [play It, pick It]
  expect: {It: in discard, next: p2}

- name: on a character that is no Sith it does nothing
  p1: {hand: [It = 10002], resources: 2, play: [A = blue character, S = sith character]}
  p2: {hand: [Filler]}
  steps:
    - p1: [play It, pick A]
  expect: {next: p2, p2: {hand: 1}}
