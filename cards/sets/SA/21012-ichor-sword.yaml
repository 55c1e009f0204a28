- name: it redeploys from a witch
  p1: {play: [Major = red character witch (damage 9), Monk = blue character, Ichor Sword (on Major)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: "yes"
  expect: {Ichor Sword: on Monk}

- name: an odd card rolls it in
  p1: {hand: [Ichor Sword, Junk = event, Gem = event cost 3, Rock = event cost 2], resources: 3}
  steps:
    - p1: [play Ichor Sword, "yes"]
  expect: {Ichor Sword: not Redeploy, p1: {discard: [Gem], pool: 1}}

- name: it does not redeploy from a character that is no witch
  p1: {pool: [2MD]}
  p2: {play: [F = character (damage 9), G = character witch, It = 21012 (on F)]}
  steps:
    - p1: [resolve 2MD, pick F]
  expect:
    It: in discard

- name: a card that costs nothing is even
  p1: {hand: [It = 21012, Z = event cost 0], resources: 3}
  steps:
    - p1: play It
  expect:
    next: p2
