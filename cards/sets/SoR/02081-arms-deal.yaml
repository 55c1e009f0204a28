- name: a resource for each weapon
  p1: {hand: [It = 02081, W = upgrade weapon, V = upgrade weapon, U = upgrade], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick W, pick V]
  expect:
    p1: {resources: 2, hand: [U]}

- name: only weapons are offered, and some may be kept
  p1: {hand: ["02081", Gun = upgrade weapon, Axe = upgrade weapon, Hat = upgrade equipment]}
  steps:
    - p1: play Arms Deal
    - offers: [pick Gun, pick Axe, done]
    - p1: [pick Gun, done]
  expect: {p1: {resources: 1, hand: [Axe, Hat]}}
