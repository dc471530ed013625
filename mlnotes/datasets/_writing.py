"""How surprising a text is as writing in some language, in bits.

Bytes that are decoded wrongly give rare characters, letters of several languages or scripts in
one word, and capitals or signs in the middle of it. Each of those costs more bits.
"""

import math
import re
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

# The bits that one character outside ASCII costs in a language.
Language: TypeAlias = Callable[[str], float]

COMMON, EVERYDAY, NONSENSE = 9, 14, 22
_SIGNS = "€£¥§©®™°±µ²³ºª½¼¾·×÷‰–—‘’“”„«»…•¡¿´№\xa0"
_WIDE_SIGNS = "，。、：；（）！？《》【】「」・～％℃°±×·—…“”‘’￥\u3000０１２３４５６７８９．"
_NEVER_FIRST = "ůąęńğßěðÿыьъςךםןףץ"

# The few hundred characters that make up most of a text, or of a table.
_SIMPLIFIED = (
    "一万三上下不与专世业东两个中为主举么义之也书了争事二于五些交产京亲人什今从他代以们件价任众优"
    "会传但位低住体何作你使便保信候值做健儿元先光党入全公共关兵其具内再军农决准几出分刘则利别到制"
    "前力加务动化北区十华单南即却历原去县参又及反发取受变口古只叫可台史号司吃各合同名后向否听吴员"
    "周命和品售商四回因团国土在地场址均坏型城基增声处备外多大天太头女她好如始姓委婚子学它安完官定"
    "实家对导将小少就展属山岁州工差己已市布师带常干平年并广序应府度康建开式张强当形往很得心必快思"
    "性总情想意感成我或战所手才打技把报持指据接提收改放政教数文新方族无日时明是晴更最月有朝期未本"
    "术机权李村条来杨极果校样根格次正此步武死段每比民气水求汉江没河治法活流济海清温游湖点然物特率"
    "王现班理生用由电男界病白百的皇目直相省看真眼着知石码研社神种科积称程究空立笑第等签管米类系红"
    "约级组经结给统绩绿编美老考者而职联能自至良色英蓝行表被西要见规解计认让议记论设话该语说课调质"
    "资走赵起路身转较边达过运近还这进连选通造道那部都里重量金长门问间队阳阴际陈院难集雨非面革领题"
    "额风首马高黄黑龄"
)
_TRADITIONAL = (
    "並來個們備傳價優兒內兩別則劉動務區卻參吳員問單國團報場壞學實將專對導屬師帶幹幾廣張強後從應戰"
    "據數於時書會東條楊業極樣機權歲歷氣決沒準溫漢濟為無爭現產當發眾碼種稱積籤約紅級組結給統經綠編"
    "縣總績義聯聲職聽臺與舉華萬著藍處號術裡見規親計記設話該認語說課調論議變讓資質趙軍較轉農這連進"
    "遊運過達選還邊長門開間關陰陳陽隊際難電領頭題額類風馬體麼黃點黨齡"
)
_HANGUL = (
    "가각간감강개거건검격결경계고공과관광교구국군권그금급기길김나날남내네년노는능니다단달담당대"
    "더데도동되된드들등디라란래량러레력령로록료루류르른를름리린림마만말매면명모목몸무문물미민바"
    "박반발방배버번법별보복본부분불비사산상색생서선설성세소속수순스습시식신실심아안않액야양어언"
    "업없었에여역연영예오온와요용우운울원월위유육율으은을음응의이인일임입있자작장재저적전점정제"
    "조종주중증지직진질차천체최추출치카코크키타태터토통트파판평포표품프피하학한할함합항해행현형"
    "호화확환회효후"
)


def alphabet(letters: str, latin: bool) -> Language:
    """A language with these letters beyond ASCII. Those of another script come commonest first."""
    costs = {
        letter: 5 + math.log2(len(letters)) / 2 if latin else 2 + math.log2(rank + 2)
        for rank, letter in enumerate(letters)
    }

    def cost(letter: str) -> float:
        if letter in _SIGNS:
            return COMMON - 3 * (letter in "€£°µ")
        if small := costs.get(letter.lower()[0] if letter != "İ" else "ı"):
            return small + 2 * letter.isupper()
        return EVERYDAY if latin and letter.isalpha() else NONSENSE

    return cost


def _characters(common: str, encoding: str, first: bytes, last: bytes) -> Language:
    """Each East Asian standard lists its everyday characters together, from first to last."""

    @cache
    def cost(letter: str) -> float:
        if letter in common or letter in _WIDE_SIGNS:
            return COMMON
        return EVERYDAY if first <= letter.encode(encoding, "ignore") <= last else NONSENSE

    return cost


simplified = _characters(_SIMPLIFIED, "gb2312", b"\xb0\xa1", b"\xd7\xf9")
traditional = _characters(_SIMPLIFIED + _TRADITIONAL, "big5", b"\xa4\x40", b"\xc6\x7e")
_hangul = _characters(_HANGUL, "euc_kr", b"\xb0\xa1", b"\xc8\xfe")
_kanji = _characters(_SIMPLIFIED + _TRADITIONAL, "shift_jis", b"\x88\x9f", b"\x98\x72")


def korean(letter: str) -> float:
    """A few syllables do most of the work, so the rest are rarer than a Chinese character."""
    return {COMMON: COMMON - 1, EVERYDAY: EVERYDAY + 1}.get(int(_hangul(letter)), NONSENSE)


def japanese(letter: str) -> float:
    """Kana are common, but not in their half-width forms."""
    if "ぁ" <= letter <= "ヶ" or letter == "ー":
        return COMMON - 2
    return EVERYDAY - 2 if "ｦ" <= letter <= "ﾟ" else _kanji(letter)


def surprise(word: str, language: Language) -> float:
    """The bits that a word costs: those of its characters, and of any that do not go together."""
    bits = sum(
        (4.5 if each.isalnum() else COMMON) if each.isascii() else language(each) for each in word
    )
    for before, letter, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        if _is_letter(before) and _is_letter(letter) and not (before + letter).isascii():
            bits += 8 * (before.islower() and letter.isupper())
            if _is_latin(before) != _is_latin(letter):
                bits += 4 if max(before, letter) > "\u3000" else 10
            elif _is_latin(letter) and not (before.isascii() or letter.isascii()):
                bits += 2
        elif letter in _SIGNS and letter not in "’´–—\xa0":
            leads = letter in "°µ‘“„«¡¿" and not before.isalpha()
            bits += 8 * (after.isalpha() and not leads) + 4 * (before in _SIGNS)
    stray = len(word) == 1 and _is_letter(word) and _is_latin(word)  # few are words alone
    return bits + 8 * starts_badly(word) + 5 * (stray and word.lower() not in "àáåèéíóø")


def starts_badly(word: str) -> bool:
    """Whether the word starts with a letter that starts none."""
    return bool(re.match(f"[{_NEVER_FIRST}]", word[:1].lower()))


def _is_letter(letter: str) -> bool:
    return letter.isalpha() and letter not in _SIGNS


def _is_latin(letter: str) -> bool:
    return letter < "\u02b0"
