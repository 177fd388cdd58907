# Sums up the lines that bench/outcome.c prints for versus games, as one row of a table of
# scripts/balance, which begins with `label`. Without a label, it prints a row for each ground.

function percent(part, whole) {
    return whole > 0 ? sprintf("%.0f%%", 100 * part / whole) : "-"
}

# The median length of the rounds on a ground, or of all rounds for "all", in whole seconds.
function median(ground,    seconds, so_far) {
    for (seconds = 0; 2 * (so_far += lasted[ground, seconds]) < rounds[ground]; seconds++)
        continue
    return seconds
}

function note_round(ground, ticks, winner,    seconds) {
    seconds = int(ticks / 60 + 0.5)
    if (!rounds[ground]++)
        grounds[++ground_count] = ground
    lasted[ground, seconds]++
    draws[ground] += winner == 0
    if (seconds > longest[ground])
        longest[ground] = seconds
}

# The ways of killing that make at least one kill in 200, with the commonest first.
function ways(ground,    text, done, key, part, best) {
    for (;;) {
        best = ""
        for (key in kills) {
            split(key, part, SUBSEP)
            if (part[1] == ground && !(part[2] in done) && (best == "" || kills[key] > kills[ground, best]))
                best = part[2]
        }
        if (best == "" || 200 * kills[ground, best] < all_kills[ground])
            return text
        done[best]
        text = text (text == "" ? "" : ", ") best " " percent(kills[ground, best], all_kills[ground])
    }
}

function print_rounds(ground) {
    printf " %d | %d | %s | %s |\n", median(ground), longest[ground], percent(draws[ground], rounds[ground]),
        ways(ground)
}

{
    for (i = 1; i <= NF; i++) {
        split($i, pair, "=")
        game[pair[1]] = pair[2]
    }
    wins[game["winner"]]++
    count = split(game["rounds"], list, ",")
    for (i = 1; i <= count; i++) {
        split(list[i], part, ":")
        note_round("all", part[2], part[3])
        note_round(part[1], part[2], part[3])
    }
    count = split(game["knockouts"], list, ",")
    for (i = 1; i <= count; i++) {
        split(list[i], part, ":")
        kills["all", part[2]]++
        kills[part[1], part[2]]++
        all_kills["all"]++
        all_kills[part[1]]++
    }
}

END {
    for (i = 2; label == "" && i <= ground_count; i++) {
        printf "| `%s` | %d |", grounds[i], rounds[grounds[i]]
        print_rounds(grounds[i])
    }
    if (label == "")
        exit
    printf "| %s | %d |", label, NR
    for (i = 1; i <= game["players"]; i++)
        printf " %s%s", percent(wins[i], NR), i < game["players"] ? "," : " |"
    print_rounds("all")
}
