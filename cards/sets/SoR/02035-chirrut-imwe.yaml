- name: Blue abilities go elsewhere
  p1: {play: [A = character, It = 02035], hand: [U = blue upgrade ability cost 0]}
  p2: {play: [B = character]}
  steps:
    - p1: [play U]
  expect:
    U: on A

- name: all your blanks are rerolled
  p1: {play: [A = character, It = 02035], pool: ["-", 3MD]}
  p2: {pool: ["-"], play: [B = character]}
  luck: [It 2MD, 1Sh]
  steps:
    - p1: [activate It, "yes"]
  expect:
    p1: {pool: [It 2MD, 1Sh, 3MD]}
    p2: {pool: ["-"]}
