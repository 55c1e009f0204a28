- name: an elite Wookiee joins for its points in damage
  p1: {play: [It = 15067, A = character wookiee health 20], aside: [Kin = character wookiee points 2/3 die 1RD 2RD 3RD 1Sh 1R -]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1, "yes", "yes", 3 to It]
  expect: {Kin: elite in play, It: damage 3}

- name: one with no elite value joins as it is
  p1: {play: [It = 15067, A = character wookiee], aside: [Kin = character wookiee points 2 die 1RD 2RD 3RD 1Sh 1R -]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1, "yes", 2 to It]
  expect: {Kin: not elite, It: damage 2}

- name: alone he calls nobody
  p1: {play: [It = 15067], aside: [Kin = character wookiee points 2 die 1RD 2RD 3RD 1Sh 1R -]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1]
  expect: {Kin: not in play, next: p1}

- name: a set-aside Wookiee that is no character cannot join
  p1: {play: [It = 15067, A = character wookiee], aside: [Kin = character wookiee points 2, Pet = support wookiee]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1, "yes", 2 to It]
  expect: {Kin: in play, Pet: in aside}

- name: a copy of a unique Wookiee on the team cannot join
  p1: {play: [It = 15067, A = 02043], aside: [Twin = 02043, Kin = character wookiee points 2]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1, "yes", 2 to It]
  expect: {Kin: in play, Twin: in aside, It: damage 2}

- name: the newcomer can take the damage itself
  p1: {play: [It = 15067, A = character wookiee], aside: [Kin = character wookiee points 4]}
  p2: {play: [B = character die - - - - - -]}
  setup: true
  luck: [It 2MD]
  steps:
    - p1: [done]
    - p2: [done]
    - p1: [pick p1, "yes", 0 to It, 0 to A]
  expect: {Kin: in play damage 4}
