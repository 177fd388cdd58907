# Sums up the lines that bench/outcome.c prints, for a table of scripts/balance. With a `label`, it
# prints one row for all the runs, which has other columns if they had several ships. Without a
# label, it prints a row for each wave.

function median(values, count,    i, j, value) {
    for (i = 2; i <= count; i++) {
        value = values[i]
        for (j = i - 1; j > 0 && values[j] > value; j--)
            values[j + 1] = values[j]
        values[j + 1] = value
    }
    return (values[int((count + 1) / 2)] + values[int(count / 2) + 1]) / 2
}

function percent(part, whole) {
    return whole > 0 ? sprintf("%.0f%%", 100 * part / whole) : "-"
}

# The wave that ends the greatest share of the runs that reach it. A wave that fewer than five runs
# reach says too little, and is left out.
function deadliest(    i, wave, worst) {
    for (i = 1; i <= wave_count; i++) {
        wave = waves[i]
        if (reached[wave] >= 5 && ended[wave] > 0 &&
            (worst == "" || ended[wave] / reached[wave] > ended[worst] / reached[worst]))
            worst = wave
    }
    return worst == "" ? "-" : "`" worst "`: " ended[worst] " of " reached[worst]
}

function note_wave(number, entry,    part, wave) {
    split(entry, part, ":")
    wave = part[1]
    if (!reached[wave]++) {
        waves[++wave_count] = wave
        numbers[wave] = number
    }
    cleared[wave] += part[2] == "cleared"
    ended[wave] += part[2] == "last"
    ticks[wave] += part[3]
    hits[wave] += part[4]
}

function print_runs(    kills) {
    kills = sum["kills"]
    printf "| %s | %d | %s | %s | %s | %.0f | %s | %s | %.0f | %s, %s, %s | %s | %s |\n", label, NR,
        percent(first_boss, NR), percent(second_boss, NR), percent(wins, NR), median(scores, NR),
        percent(sum["cleared"], sum["timed"]),
        (sum["loops"] > 0 ? sprintf("%.0f", sum["looped"] / sum["loops"]) : "-"), median(best_loops, NR),
        percent(sum["loop_kills"], kills), percent(sum["wreck_kills"], kills), percent(sum["shot_kills"], kills),
        (wins > 0 ? sprintf("%.1f", median(minutes, wins)) : "-"), deadliest()
}

function print_runs_together(    wave, all_hits) {
    for (wave in hits)
        all_hits += hits[wave]
    printf "| %s | %d | %s | %s | %s | %s | %s | %.1f | %.1f | %s |\n", label, NR,
        percent(first_boss, NR), percent(second_boss, NR), percent(wins, NR),
        percent(sum["cleared"], sum["timed"]), percent(sum["shared_loop_kills"], sum["kills"]),
        all_hits / NR, sum["rescues"] / NR, (wins > 0 ? sprintf("%.1f", median(minutes, wins)) : "-")
}

function print_waves(    i, wave, by_number) {
    by_number = "sort -k 2,2n -k 3"
    for (i = 1; i <= wave_count; i++) {
        wave = waves[i]
        printf "| %d `%s` | %d | %s | %s | %.0f | %.1f |\n", numbers[wave], wave, reached[wave],
            percent(cleared[wave], reached[wave]), percent(ended[wave], reached[wave]),
            ticks[wave] / 60 / reached[wave], hits[wave] / reached[wave] | by_number
    }
    close(by_number)
}

{
    for (i = 1; i <= NF; i++) {
        split($i, pair, "=")
        run[pair[1]] = pair[2]
        sum[pair[1]] += pair[2]
    }
    scores[NR] = run["score"] + 0
    best_loops[NR] = run["best_loop"] + 0
    first_boss += run["bosses"] >= 1
    second_boss += run["bosses"] >= 2
    if (run["outcome"] == "won")
        minutes[++wins] = run["ticks"] / 3600
    count = split(run["waves"], path, ",")
    for (i = 1; i <= count; i++)
        note_wave(i, path[i])
}

END {
    if (label == "")
        print_waves()
    else if (sum["players"] > 0)
        print_runs_together()
    else
        print_runs()
}
