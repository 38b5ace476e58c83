# shellcheck shell=bash
# Bash completion for raymark. Commands, options and their values are read from --help, so they
# always match the installed program.

_raymark_words() {
    local word
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$1" -- "$2")
}

# Folders, and the files that end in one of the extensions in $1, such as "cub|ber".
_raymark_files() {
    local file
    compopt -o filenames 2>/dev/null
    while IFS= read -r file; do
        if [[ -d $file || ${file,,} =~ \.($1)$ ]]; then
            COMPREPLY+=("$file")
        fi
    done < <(compgen -f -- "$2")
}

# The shipped scenes' names, which the refusal of an unknown one lists.
_raymark_shipped() {
    "$1" check '?' 2>&1 | sed -n 's/.*the shipped ones are \(.*,.*\)/\1/p' | tr -d ,
}

_raymark() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 help value=''
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        help=$("$program" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
        _raymark_words "$help --help --version" "$current"
        return
    fi

    # Bash splits --isa=avx2 into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $previous != -o ]] || previous=--output
    help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if [[ $previous =~ ^--[a-z-]+$ ]]; then
        value=$(sed -n "s/^  \(-., \)\{0,1\}$previous \([^ ][^ ]*\).*/\2/p" <<<"$help")
    fi

    if [[ $value == [a-z]* ]]; then
        _raymark_words "${value//|/ }" "$current"
    elif [[ -n $value ]]; then
        # A file's name, or else a number, for which there is nothing to offer.
        [[ ! $value =~ FILE|MODULE|RAYMARK|\. ]] || compopt -o default 2>/dev/null
    elif [[ $current == -* ]]; then
        _raymark_words "$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")" "$current"
    else
        case ${COMP_WORDS[1]} in
        play | render | timedemo | check)
            _raymark_files 'cub|ber' "$current"
            _raymark_words "$(_raymark_shipped "$program")" "$current"
            ;;
        compare | report) _raymark_files json "$current" ;;
        gen) _raymark_words 'maze rooms pillars open' "$current" ;;
        esac
    fi
    return 0
}

complete -F _raymark raymark
