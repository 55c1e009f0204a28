- name: it flies to Mace
  p1: {play: [A = character, Mace Windu, It = 09070 (on A)]}
  steps:
    - p1: use It
  expect:
    It: on Mace Windu

- name: one health left is none
  p1: {play: [A = character, It = 09070 (on A)], pool: [It Sp]}
  p2: {play: [F = character (damage 7 shields 2), G = character]}
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: defeated

- name: two left is survived
  p1: {play: [A = character, It = 09070 (on A)], pool: [It Sp]}
  p2: {play: [F = character (damage 6)]}
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: damage 8

- name: a target whose damage a decoy takes is not defeated
  source: Rules Reference, part 7, Replacement effects
  p1: {play: [A = character, It = 09070 (on A)], pool: [It Sp]}
  p2: {play: [F = character (damage 9), G = character (damage 7), Decoy (on G)]}
  steps:
    - p1: [resolve It Sp, pick F]
    - p2: yes
  expect: {F: not defeated, G: damage 9}

- name: a support that counts as a character for damage can be the target
  p1: {play: [A = character, It = 09070 (on A)], pool: [It Sp]}
  p2: {play: [B = character, Guard = 25011]}
  steps:
    - p1: [resolve It Sp, pick Guard]
  expect: {Guard: damage 2}

- name: it does not move to an opposing Mace, nor to the one who holds it
  p1: {play: ["03034", "09070 (on Mace Windu)"], pool: [Mace Windu's Lightsaber 2MD]}
  p2: {play: [Foe = 03034]}
  steps:
    - p1: use Mace Windu's Lightsaber
  expect: {p1: {pool: 1, play: 2}, next: p2}
