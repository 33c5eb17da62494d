#include "read/vocabulary.hpp"

#include <array>

namespace hanoi::read {
namespace {

struct Words {
    Cue cue;
    /// Each word ends with a space. A bar raises the index of the words after it.
    std::string_view words;
};

// A word that means "from" in one language and "to" in another ("do", "az") is left out. A
// postposition that means "from" stands where English has "to", and is listed there.
constexpr std::array vocabulary{
    Words{Cue::from,
          "from off frompeg von vom de desde del du depuis da dal dalla dallo van fra från od ze "
          "dari từ с со из от з із από من 从 從 由 откуда از จาก kutoka "},
    Words{Cue::to,
          "to onto into topeg nach zu zum zur vers à au al alla hacia hasta para ao naar til till "
          "na ke sang đến на в к до στο στον إلى 到 至 куда から 에서 से "},
    Words{Cue::on, "on atop auf sur su sul "},
    Words{Cue::verb,
          "move mov mv put place take transfer shift moving moved bring slide drop lift remove "
          "relocate send return mueve mover mova bewege verschiebe déplacer déplacez sposta "
          "переместите переместить перенести 移 "},
    Words{Cue::disk,
          "disk disc ring plate piece disco disque scheibe schijf skiva krążek dysk cakram đĩa "
          "диск кольцо δίσκο δίσκος 盘 盤 원판 원반 ディスク "},
    Words{Cue::peg,
          "peg rod pole tower post pin stack pile pillar needle column spindle stick stab turm "
          "tour tige piquet torre poste varilla pino piolo стержня стержень 柱 杆 塔 棒 기둥 "},
    Words{Cue::filler,
          "the top bottom of back empty number num no nr id size index it over la el le il der die "
          "dem den 子 "},
    Words{Cue::several,
          "disks discs rings plates pieces discos disques scheiben dischi schijven диски диска "
          "дисков subtower substack recursively both "},
    Words{Cue::then, "then and "},
    Words{Cue::step, "step turn schritt zug paso étape etape passo stap krok шаг ход 第 "},
    Words{Cue::moves, "moves steps count züge movimientos coups movimentos ходов "},
    Words{Cue::total, "total gesamt insgesamt всего 共 "},
    Words{Cue::phase, "phase stage part fase teil etapa partie parte этап 阶 "},
    Words{Cue::final, "final finale endgültige 终 "},
    Words{Cue::answer, "answer antwort respuesta réponse resposta risposta ответ 答 "},
    Words{
        Cue::place,
        "left leftmost links gauche izquierda sinistra esquerda 左 |"
        "middle mid center centre central mitte milieu centro medio meio 中 |"
        "right rightmost rechts droite derecha destra direita 右 |"
        "source src start origin beg begin origen origem origine quelle départ |"
        "auxiliary aux spare helper help temp temporary tmp intermediate buffer extra via auxiliar "
        "auxiliaire ausiliario intermédiaire |"
        "destination dest dst target end finish goal destino destinazione ziel arrivée "},
    Words{Cue::size, "smallest small |medium |largest large biggest big "},
    Words{Cue::cardinal, "one |two |three |four |five |six |seven |eight |nine |ten "},
    Words{Cue::ordinal, "first |second |third |fourth |fifth |sixth "},
    Words{Cue::roman, "ii |iii |iv "},
};

struct Entry {
    std::string_view word;
    Cue cue;
    std::uint8_t index;
};

constexpr std::size_t table_size = 2048;
constexpr std::size_t home_of(std::uint32_t hash) { return (hash ^ (hash >> 16U)) % table_size; }

constexpr std::array<Entry, table_size> table = [] {
    std::array<Entry, table_size> entries{};
    for (Entry& entry : entries) entry = {"", Cue::none, 0};  // GCC 12 needs this.
    for (const Words& group : vocabulary) {
        std::uint8_t index = 0;
        for (std::size_t at = 0, first = 0; at < group.words.size(); ++at) {
            if (group.words[at] == '|') ++index, ++first;
            if (group.words[at] != ' ') continue;
            const std::string_view word = group.words.substr(first, at - first);
            std::size_t slot = home_of(hash_of_word(word));
            while (!entries[slot].word.empty()) slot = (slot + 1) % table_size;
            entries[slot] = {word, group.cue, index};
            first = at + 1;
        }
    }
    return entries;
}();

}  // namespace

Meaning meaning_of(std::string_view word) {
    const std::uint32_t hash = hash_of_word(word);
    std::size_t slot = home_of(hash);
    while (!table[slot].word.empty() && table[slot].word != word) slot = (slot + 1) % table_size;
    return {table[slot].cue, table[slot].index, hash};
}

}  // namespace hanoi::read
