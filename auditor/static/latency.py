"""Which instructions may have secret operands. docs/constant-time.md gives the sources."""

import re
from itertools import product


def _names(text: str) -> frozenset[str]:
    """Braces stand for each of the choices within them, as in a shell."""
    words = (re.split(r"[{}]", word) for word in text.split())
    return frozenset(
        "".join(name) for word in words for name in product(*(part.split(",") for part in word))
    )


_ON_INTELS_LIST = _names("""
    ad{c,cx,d,ox} and{,n} bswap bt{,c,r,s} cmp cqo dec imul inc lea mov{,sx,sxd,zx} mul{,x} neg not
    or pop push ro{l,r,rx} sar sbb sh{l,r}{,d,x} sub test xor movs{b,w,d,q} stos{b,w,d}
    {cmov,set}{a,ae,b,be,e,g,ge,l,le,ne,no,np,ns,o,p,s}
    k{add,and,andn,mov,not,or,ortest,shiftl,shiftr,test,xnor,xor}{b,w,d,q} kunpck{bw,wd,dq}
    mov{aps,ups,ss} xorps {,v}mov{d,q,sd,dqa,dqu,ddup,shdup,sldup,ntdq,ntdqa} {,v}lddqu
    {,v}aes{enc,enclast,dec,declast,imc,keygenassist} {,v}gf2p8{affineqb,affineinvqb,mulb}
    sha1{msg1,msg2,nexte,rnds4} sha256{msg1,msg2,rnds2} {,v}pclmulqdq
    {,v}p{add,sub,cmpeq,cmpgt,extr,insr}{b,w,d,q} {,v}p{add,sub}{s,us}{b,w} {,v}p{abs,sign}{b,w,d}
    {,v}p{and,andn,or,xor,test,alignr,blendvb,blendw,movmskb,sadbw,avgb,avgw}
    {,v}pack{ss,us}{wb,dw} {,v}p{min,max}{sb,sw,ub,uw,ud} {,v}ph{add,sub}{w,d,sw}
    {,v}pmov{s,z}x{bw,bd,bq,wd,wq,dq} {,v}pshuf{b,d,hw,lw} {,v}ps{ll,rl}{w,d,q,dq} {,v}psra{w,d}
    {,v}punpck{l,h}{bw,wd,dq,qdq}
    valign{d,q} vbroadcasts{s,d} v{broadcast,insert,extract}{f,i}{128,32x4,32x8,64x2,64x4}
    vmovdqa{32,64} vmovdqu{8,16,32,64} vp{and,andn,or,xor,ternlog,rol,ror,rolv,rorv}{d,q} vpblendd
    vp{blendm,broadcast,testm,testnm,cmpu,movm2}{b,w,d,q} vpcmp{b,w,q} vpmov{b,w,d,q}2m vpabsq
    vperm{w,d,q,ps,pd,ilps,ilpd,2f128,2i128} vperm{i2,t2}{w,d,q,ps,pd} vp{min,max}{s,u}q vpsraq
    vpmov{,s,us}{wb,db,dw,qb,qw,qd} vps{ll,rl,ra}v{w,d,q} vpsh{l,r}d{,v}{w,d,q}
    vshuf{f,i}{32x4,64x2} vzero{all,upper}
""")

ON_MXCSR = _names("""
    {,v}p{maddubsw,maddwd,muldq,mulhrsw,mulhuw,mulhw,mulld,mullw,muludq}
    vplzcnt{d,q} vpmadd52{l,h}uq vpmullq
""")
"""Intel lists them, but on some of its cores only while MXCSR is 0x1FBF."""

_ON_ARMS_LIST = _names("""
    {adc,add,and,bic,neg,ngc,sbc,sub}{,s} {asr,lsl,lsr,ror} bf{c,i,xil} {s,u}bf{iz,x} {,c}cm{n,p}
    tst c{inc,inv,neg,sel,set,setm,sinc,sinv,sneg} cl{s,z} eo{n,r} or{n,r} extr m{add,sub,neg,ul,vn}
    mov{,k,n,z} {s,u}m{addl,subl,negl,ulh} rbit rev{,16,32,64} {s,u}xt{b,h} sxtw crc32{,c}{b,h,w,x}
    ld{r,ur}{,b,h,sb,sh,sw} st{r,ur}{,b,h} {ld,st}{p,np} ldpsw {ldar,stlr}{,b,h} {ld,st}{1,2,3,4}
    ld{1,2,3,4}r abs add{p,v} {,r}{add,sub}hn{,2} b{if,it,sl,cax} cm{eq,ge,gt,hi,hs,le,lt,tst} cnt
    dup eor3 ext ins ml{a,s} not pmul{,l,l2} rax1 xar s{hl,li,ri} {,r}shrn{,2} shll{,2} tb{l,x}
    {trn,uzp,zip}{1,2} xtn{,2}
    {s,u}{mov,shl,shr,sra,rshl,rshr,rsra,hadd,hsub,aba,abd,adalp,addlp,addlv}
    {s,u}{addl,addw,subl,subw,mull,mlal,mlsl,shll,xtl,abal,abdl}{,2} {s,u}{max,min}{,p,v}
    aes{d,e,mc,imc} sha1{c,h,m,p,su0,su1} sha{256,512}{h,h2,su0,su1}
""")

_TRANSFERS = _names("""
    j{mp,a,ae,b,be,e,g,ge,l,le,ne,no,np,ns,o,p,s} call ret leave nop endbr64
    b{,l,r,lr,ti} {c,t}b{,n}z adr{,p} movi mvni
""")
"""They compute nothing from a secret, or what they do with one is a leak of another kind."""

PROMISED = _ON_INTELS_LIST | _ON_ARMS_LIST | _TRANSFERS

TOLERATED = (
    ON_MXCSR
    | _names("""
    xchg sarx bzhi bextr bls{i,r,msk} c{bw,wde,dqe,wd,dq} movbe stosq rc{l,r} cmc
    {,v}mov{ap,up,hp,lp,mskp}{s,d} {,v}mov{hl,lh}ps vmovss
    {,v}{and,andn,or,xor,shuf,blend,blendv}p{s,d}
    {,v}unpck{l,h}p{s,d} {,v}{insert,extract}ps {,v}p{min,max}sd vpcmpd vperm{,i2,t2}b fmov
    vpmaskmov{d,q} vmaskmovp{s,d} fcsel bs{f,r} {lz,tz,pop}cnt
""")
    - PROMISED
)
"""Those that depend on MXCSR, and moves, logic and counts of bits that are on no maker's list."""

VARIABLE = re.compile(
    r"[ius]?div|p(dep|ext)|v?(add|sub|mul|div|sqrt)[ps][sd]|vfn?m\w+|f(add|sub|mul|div|sqrt)"
)
"""Division, floating point, and two bit operations that Zen 2 does in a loop."""
